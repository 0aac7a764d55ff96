//! The encodings that editors save text in.

#[derive(Clone, Copy, Default)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Goes by the byte order mark.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    pub fn unit_size(self) -> usize {
        if matches!(self, Self::Utf8) { 1 } else { 2 }
    }

    pub fn is_ascii(self, unit: &[u8], letter: u8) -> bool {
        match self {
            Self::Utf8 => unit.last() == Some(&letter),
            Self::Utf16(join) => unit.try_into().is_ok_and(|pair| join(pair) == u16::from(letter)),
        }
    }

    /// What is not text comes out as U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> String {
        let Self::Utf16(join) = self else { return String::from_utf8_lossy(bytes).into() };
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, join));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    }
}
