//! Settings as people write them and as launchers pass them.

use super::*;

fn from_file(text: &str) -> Result<Settings> {
    Settings::from_file(text, std::iter::empty())
}

fn from_environment(key: &str, value: &str) -> Settings {
    Settings::new([(key.to_owned(), value.to_owned())])
}

#[test]
fn a_value_means_the_same_from_every_launcher() {
    for (key, value) in [
        ("DISCORD_TOKEN", "a.b.c"),
        ("DATABASE_URL", "sqlite://bot.db"),
        ("DATABASE_URL", "sqlite://C# bots/my.db?mode=rwc"),
        ("DATABASE_URL", "postgres://me:pa$word@db/games"),
        ("BOARDS_DIR", "my boards"),
        ("SHARDS", "0-3/16"),
        ("METRICS_ADDR", "127.0.0.1:9100"),
        ("RUST_LOG", "debug"),
    ] {
        for written in [
            "X",
            "X # mine",
            "X\t#mine",
            "\"X\"",
            "'X' # it's mine",
            "“X” # mine",
            "X\u{200b}",
            "\"X\",",
            "X;",
        ] {
            let written = written.replace('X', value);
            assert_eq!(from_environment(key, &written).get(key), Some(value), "{written}");
        }
        assert_eq!(
            from_file(&format!("export {key} = '{value}' # mine")).unwrap().get(key),
            Some(value)
        );
        // What systemd makes of a quoted value with a comment. For a folder, the disk decides.
        if key != "BOARDS_DIR" {
            assert_eq!(from_environment(key, &format!("{value}# mine")).get(key), Some(value));
        }
        assert_eq!(from_environment(key, "# none yet").get(key), None);
    }
    for whole in ["sqlite://games #2.db", "postgres://me:pa#ss@db/games"] {
        assert_eq!(from_environment("DATABASE_URL", whole).get("DATABASE_URL"), Some(whole));
    }
    assert_eq!(from_environment("BOARDS_DIR", "src# mine").boards_dir(), Some("src".into()));
}

#[test]
fn the_last_value_wins_empty_is_unset_and_variables_expand() {
    for written in ["${DATA_DIR}/$bot.db", r"data/\$bot.db"] {
        let settings = from_file(&format!("DATA_DIR=data\nbot=\\$bot\nDATABASE_URL={written}"));
        assert_eq!(settings.unwrap().get("DATABASE_URL"), Some("data/$bot.db"), "{written}");
    }
    let text = "PART=0/2\nSHARDS=0/1\nSHARDS=${PART}\nSHARDS=\nRUST_LOG=warn\nCOLOUR=red";
    let environment =
        [("RUST_LOG", "debug"), ("SHARDS", "")].map(|(key, it)| (key.into(), it.into()));
    let settings = Settings::from_file(text, environment.into_iter()).unwrap();
    assert_eq!([settings.get("SHARDS"), settings.get("RUST_LOG")], [Some("0/2"), Some("debug")]);
    assert_eq!(settings.warnings, ["COLOUR in .env is not a setting of this bot, and is ignored"]);
}

#[test]
fn errors_name_the_line_or_the_key_and_keep_the_value_out() {
    for (text, named) in [
        ("\nsecret.b.c", "line 2"),
        ("\nDISCORD_TOKEN=\"secret.b.c\nSHARDS=", "line 2"),
        ("# mine\nDISCORD_TOKEN=Bot secret.b.c", "line 2"),
        ("\nset DISCORD_TOKEN=secret.b.c", "line 2"),
        ("\nBOARDS_DIR=C:\\secret", "line 2"),
        ("DISCORD_TOKEN=secret\u{fffd}", "DISCORD_TOKEN"),
        ("DATABASE_URL=${UNSET_secret}", "expands to nothing"),
        ("DATABASE_URL=bot.db\nDATABASE_URL=$secret", "expands to nothing"),
        ("DATABASE_URL=sqlite://${UNSET_secret}/bot.db", "expands to nothing"),
        ("secret_DIR=data\nDATABASE_URL=sqlite://$secret_DIR/bot.db", "expands to nothing"),
        ("Environment=DATABASE_URL=secret.db", "before DATABASE_URL"),
        ("# Bot secret.b.c\nDISCORD_TOKEN=Bot secret.b.c", "line 2"),
    ] {
        let error = from_file(text).err().unwrap().to_string();
        assert!(error.contains(named) && !error.contains("secret"), "{error}");
    }
}

#[test]
fn no_log_level_silences_the_log_by_accident() {
    for (text, level, is_understood) in [
        ("WARNING", LevelFilter::WARN, true),
        ("Verbose", LevelFilter::DEBUG, true),
        ("error, rocknroll=warning", LevelFilter::WARN, true),
        ("serenity=debug", LevelFilter::INFO, false),
        ("inof", LevelFilter::INFO, false),
    ] {
        let settings = from_environment("RUST_LOG", text);
        assert_eq!(
            (settings.log_level(), settings.warnings().is_empty()),
            (level, is_understood),
            "{text}"
        );
    }
}
