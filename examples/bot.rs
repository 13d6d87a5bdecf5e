//! Plays 2048 greedily, and prints the replay: `cargo run --example bot > game.json`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), squishbox::RulesError> {
    use squishbox::serde_json::json;

    let mut game = squishbox::Rules::new("2048", 7, &json!({ "mode": "classic" }))?;
    while game.state()["gameOver"] == false {
        let mut best = None;
        // On a tie the later one wins, which keeps the large tiles in the bottom left corner.
        for direction in ["up", "right", "left", "down"] {
            let action = json!({ "slide": direction });
            let after = game.try_out(std::slice::from_ref(&action))?;
            let score = after["score"].as_u64();
            if after["moves"] != game.state()["moves"] && best.as_ref().is_none_or(|(best, _)| score >= *best)
            {
                best = Some((score, action));
            }
        }
        let (_, action) = best.expect("a game that is not over has a move");
        game.wait(std::time::Duration::from_millis(250));
        game.act(&action)?;
    }
    eprintln!("scored {}", game.state()["score"]);
    print!("{}", game.replay()?);
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}
