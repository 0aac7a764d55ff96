//! This benchmark times the first frame, the history, the statistics and the first guess of a
//! resumed game, with no games stored, with 10,000 and with 100,000.

#[cfg(unix)]
#[path = "../tests/support/pty.rs"]
#[allow(dead_code)]
mod pty;
mod support;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    use pty::Terminal;
    use support::{median, millis};

    let sizes = [0, 10_000, 100_000];
    let homes = sizes.map(home_with);
    let mut samples = sizes.map(|_| [(); 5].map(|()| Vec::new()));
    for _ in 0..9 {
        for ((home, games), [frame, history, statistics, command, guess]) in
            homes.iter().zip(sizes).zip(&mut samples)
        {
            let mut game;
            let time;
            (time, game) = millis(|| {
                let mut game = Terminal::game(home.path(), "");
                game.sees("Esc menu");
                game
            });
            frame.push(time);
            drop(game);

            game = Terminal::game(home.path(), "--seed 999999999");
            game.sees("Esc menu").send("\x1b").sees("Menu").select("History");
            let listed = if games == 0 { "No games".into() } else { format!("1 of {games}") };
            history.push(millis(|| _ = game.send("\r").sees(&listed)).0);
            game.send("\x1b").sees("Menu").select("Statistics");
            statistics.push(millis(|| _ = game.send("\r").sees("daily streak")).0);
            command
                .push(millis(|| assert!(Terminal::game(home.path(), "stats").wait().success())).0);

            let before = records(home.path());
            Terminal::game(home.path(), "--seed 999999999 --plain").send("rrrr\nquit\n").wait();
            game = Terminal::game(home.path(), "resume");
            game.sees("Guess 2");
            guess.push(millis(|| _ = game.send("gggg\r").sees("Guess 3")).0);
            for record in records(home.path()).difference(&before) {
                std::fs::remove_file(record).unwrap();
            }
        }
    }
    println!("median of 9, ms  first frame     history  statistics  stats command  resumed guess");
    for (games, figures) in sizes.into_iter().zip(samples) {
        let [frame, history, statistics, command, guess] = figures.map(median);
        println!(
            "{games:>8} games {frame:>13.1}{history:>12.1}{statistics:>12.1}{command:>15.1}{guess:>15.1}"
        );
    }
}

#[cfg(unix)]
fn records(home: &std::path::Path) -> std::collections::HashSet<std::path::PathBuf> {
    std::fs::read_dir(home.join("games")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Makes a temporary home that holds this many games, each won in five guesses and each with its
/// own seed.
#[cfg(unix)]
fn home_with(games: u64) -> tempfile::TempDir {
    use mastermind::{Rules, Seed};

    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("games")).unwrap();
    for seed in 0..games {
        let secret = Seed::new(seed).secret(Rules::CLASSIC).to_string();
        let misses =
            ["wwrg", "bbyc", "rgyy", "cwcb", "gggr"].into_iter().filter(|&miss| miss != secret);
        let time = jiff::Timestamp::from_second(1_700_000_000 + 600 * seed as i64).unwrap();
        let record = serde_json::json!({
            "format": 1, "game": seed.to_string(), "revision": 5, "mode": "game", "seed": seed,
            "rules": { "pegs": 4, "colors": 6, "guesses": 10, "repeats": true, "hard": false, "digits": false },
            "moves": misses.take(4).chain([secret.as_str()]).collect::<Vec<_>>(),
            "started": time, "updated": time, "assisted": false, "par": 4.34, "cost": 0.5,
        "grades": vec![serde_json::json!({ "cost": 0.1, "habit": null }); 5],
        });
        std::fs::write(home.path().join(format!("games/{seed}.json")), record.to_string()).unwrap();
    }
    home
}
