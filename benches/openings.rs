//! This benchmark computes the coach's table of openings again, prints it, and checks it against
//! the table in use.

use std::num::NonZero;

use mastermind::{Control, Position, Review, Row, Rules, Strategy};

fn main() {
    let control =
        Control::with_threads(std::thread::available_parallelism().map_or(1, NonZero::get));
    let mut pairs = Vec::new();

    let start = Position::new(Rules::SUPER, &[]).unwrap();
    for text in ["wwwww", "wwwwr", "wwwrr", "wwwrg", "wwrrg", "wwrgb", "wrgby"] {
        let opener = Rules::SUPER.parse(text).unwrap();
        let total = start.evaluate(Strategy::Beam, Some(opener), &control).unwrap().total();
        println!("(\"{text}\", {total}),");
        pairs.push((total, start.rate(opener, &control).unwrap().estimate.unwrap() * 32768.0));
    }

    let start = Position::new(Rules::BULLS, &[]).unwrap();
    let opener = start.codes().next().unwrap();
    let mut in_all = start.remaining();
    for part in start.split(opener).unwrap() {
        let row = Row::new(opener, part.feedback);
        if !row.is_win() {
            let total = start
                .after(row)
                .unwrap()
                .evaluate(Strategy::Optimal, None, &control)
                .unwrap()
                .total();
            println!("({}, {}, {total}),", part.feedback.exact(), part.feedback.misplaced());
            let review = Review::new(Rules::BULLS, &[row], &control).unwrap();
            let ahead = review.par().unwrap() - 1.0 - review.luck().unwrap_or(f64::NAN);
            pairs.push((total, ahead * part.codes as f64));
            in_all += total;
        }
    }
    pairs.push((in_all, start.rate(opener, &control).unwrap().expected.unwrap() * 5040.0));
    for (made, in_use) in pairs {
        assert_eq!(made as f64, in_use.round());
    }
    println!("The table in use is the same.");
}
