//! Settings as people write them and as launchers pass them.

use tracing::Level;

use super::*;

fn from_file(text: &str) -> Settings {
    Settings::merge(env_file::parse(text).unwrap(), Vec::new())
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
        for written in
            ["X", "X # mine", "X\t#mine", "\"X\"", "'X' # it's mine", "“X” # mine", "X\u{200b}"]
        {
            let written = written.replace('X', value);
            assert_eq!(from_file(&format!("{key}={written}")).get(key), Some(value), "{written}");
            assert_eq!(from_environment(key, &written).get(key), Some(value), "{written}");
        }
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
fn other_ways_of_setting_a_variable_work() {
    for line in [
        "\"DISCORD_TOKEN=a.b.c\"",
        "'DISCORD_TOKEN=a.b.c' ",
        "`DISCORD_TOKEN=a.b.c`",
        "“DISCORD_TOKEN=a.b.c”",
        "set DISCORD_TOKEN=a.b.c",
        "SET \"DISCORD_TOKEN=a.b.c\"",
        "setx DISCORD_TOKEN \"a.b.c\"",
        "$env:DISCORD_TOKEN = 'a.b.c';",
        "Environment=\"DISCORD_TOKEN=a.b.c\"",
        "  - DISCORD_TOKEN=a.b.c",
        "DISCORD_TOKEN: a.b.c",
        "\"DISCORD_TOKEN\": \"a.b.c\",",
        "DISCORD_TOKEN＝a.b.c",
        "\u{200b}DISCORD_TOKEN\u{a0}=<a.b.c>",
        "DISCORD_TOKEN=DISCORD_TOKEN=a.b.c",
        "```env\n// mine\nDISCORD_TOKEN=a.b.c\n```",
    ] {
        let settings = from_file(line);
        assert_eq!(settings.get("DISCORD_TOKEN"), Some("a.b.c"), "{line}");
        assert_eq!(settings.warnings, [""; 0], "{line}");
    }
}

#[test]
fn near_misses_are_named_and_not_used() {
    let token = format!("{}.secret.{}", "M".repeat(26), "x".repeat(38));
    for (name, meant) in [
        ("BOT_TOKEN", "DISCORD_TOKEN"),
        ("DISCROD_TOKEN", "DISCORD_TOKEN"),
        ("DISCORD-TOKEN", "DISCORD_TOKEN"),
        ("MY_KEY", "DISCORD_TOKEN"),
        ("DATABSE_URL", "DATABASE_URL"),
        ("BOARD_DIR", "BOARDS_DIR"),
        ("SHARD", "SHARDS"),
    ] {
        for settings in [from_file(&format!("{name}={token}")), from_environment(name, &token)] {
            let said = settings.warnings.concat();
            assert!(said.starts_with(name) && said.ends_with(&format!("{meant}?")), "{said}");
            assert!(!said.contains("secret") && settings.values.is_empty());
        }
    }
    assert!(from_environment("log_level", "debug").warnings[0].ends_with("RUST_LOG?"));
    assert_eq!(from_environment("SHELL", "/bin/sh").warnings, [""; 0]);
    assert!(from_file("COLOUR=red").warnings[0].starts_with("COLOUR on .env line 1 is not a"));
    assert!(from_file(&format!("{token}==")).warnings[0].starts_with("the text on .env line 1"));
    assert_eq!(
        from_file("SHARDS=0/1\nSHARDS=0/2").warnings,
        ["SHARDS is set twice: .env line 2 wins over .env line 1"]
    );
}

#[test]
fn no_log_level_silences_the_log_by_accident() {
    for (text, finest, is_understood) in [
        ("WARNING", Level::WARN, true),
        ("critical", Level::ERROR, true),
        ("Verbose", Level::DEBUG, true),
        ("error, rocknroll=warning", Level::WARN, true),
        ("serenity=debug", Level::INFO, true),
        ("rocknroll", Level::TRACE, true),
        ("inof", Level::INFO, false),
        ("rocknroll=loud", Level::INFO, false),
    ] {
        let (filter, warnings) = log_level::read(text);
        let levels = [Level::TRACE, Level::DEBUG, Level::INFO, Level::WARN, Level::ERROR];
        let found = levels.into_iter().find(|level| filter.would_enable("rocknroll::db", level));
        assert_eq!((found, warnings.is_empty()), (Some(finest), is_understood), "{text}");
    }
}
