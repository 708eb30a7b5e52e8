//! Every language has English's phrases and no others, and its commands are ones that Discord takes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde_json::Value;

use crate::standin::{list, text};
use crate::support::World;

/// These differ by language, unlike the keys that name things.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A phrase's `$arguments` and `[keys]`.
type Shape = BTreeSet<String>;

pub fn languages() -> BTreeSet<String> {
    let folders = fs::read_dir("locales").unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

fn sources(language: &str) -> impl Iterator<Item = String> {
    let files = fs::read_dir(format!("locales/{language}")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
}

fn shapes(language: &str) -> BTreeMap<String, Shape> {
    let mut shapes = BTreeMap::new();
    for source in sources(language) {
        let parsed = fluent_syntax::parser::parse(&*source);
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut shape) = (message.id.name.to_owned(), Shape::new());
            in_pattern(&message.value.unwrap(), &mut shape);
            assert!(shapes.insert(id.clone(), shape).is_none(), "{language} has {id} twice");
        }
    }
    shapes
}

fn in_pattern(pattern: &Pattern<&str>, shape: &mut Shape) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(it) } => inline(it, shape),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                inline(selector, shape);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        shape.extend((!PLURALS.contains(&name)).then(|| format!("[{name}]")));
                    }
                    in_pattern(&variant.value, shape);
                }
            }
        }
    }
}

fn inline(expression: &InlineExpression<&str>, shape: &mut Shape) {
    match expression {
        InlineExpression::VariableReference { id } => drop(shape.insert(format!("${}", id.name))),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| inline(argument, shape))
        }
        _ => {}
    }
}

#[test]
fn every_language_has_the_phrases_arguments_and_keys_of_english() {
    let (english, mut faults) = (shapes("en-US"), Vec::new());
    for language in languages() {
        let own = shapes(&language);
        for id in english.keys().chain(own.keys()).collect::<BTreeSet<_>>() {
            faults.extend(match (english.get(id), own.get(id)) {
                (Some(one), Some(other)) if one == other => None,
                (Some(one), Some(other)) => {
                    Some(format!("{language}: {id} differs in {:?}", one ^ other))
                }
                (Some(_), None) => Some(format!("{language} lacks {id}")),
                (None, _) => Some(format!("{language} has a spare {id}")),
            });
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn local<'a>(node: &'a Value, field: &str, language: &str) -> &'a str {
    node[format!("{field}_localizations")][language].as_str().unwrap_or(text(&node[field]))
}

/// Checks some commands or options, and returns the characters that count towards Discord's 8,000.
fn check(siblings: &[Value], languages: &BTreeSet<String>, words: &mut Shape) -> usize {
    let mut total = 0;
    // A member's menu takes any name.
    for node in siblings.iter().filter(|node| node["type"] != 2) {
        words.insert(format!("[{}]", text(&node["name"])));
        for language in languages {
            let name = local(node, "name", language);
            let is_allowed =
                |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_ー".contains(c);
            assert!(
                name.chars().count() <= 32 && name.chars().all(is_allowed),
                "{language}: {name}"
            );
            let namesakes = |it: &&Value| it["name"] == name || local(it, "name", language) == name;
            assert_eq!(siblings.iter().filter(namesakes).count(), 1, "{language}: {name} is taken");
            let about = local(node, "description", language);
            assert!((1..=100).contains(&about.chars().count()), "{language}: {about}");
            let choices = list(&node["choices"]).iter().map(|it| local(it, "name", language));
            assert_eq!(choices.collect::<BTreeSet<_>>().len(), list(&node["choices"]).len());
        }
        let longest = |node: &Value, field| {
            languages.iter().map(|it| local(node, field, it).chars().count()).max().unwrap()
        };
        let choices = list(&node["choices"]).iter();
        total += longest(node, "name") + longest(node, "description");
        total +=
            choices.map(|it| longest(it, "name") + it["value"].to_string().len()).sum::<usize>();
        total += check(list(&node["options"]), languages, words);
    }
    total
}

#[tokio::test]
async fn commands_are_registered_in_every_language_within_discords_rules() {
    let (world, languages) = (World::new().await, languages());
    let (commands, mut words) = (world.discord().commands.clone(), Shape::from(["$word".into()]));
    check(&commands, &languages, &mut words);
    assert_eq!(
        &words ^ &shapes("en-US")["name"],
        Shape::new(),
        "`name` lists every word, and no other"
    );
    for command in &commands {
        assert!(check(std::slice::from_ref(command), &languages, &mut words) <= 8000);
        if ["rps", "turn"].contains(&text(&command["name"])) {
            assert!(languages.iter().all(|it| local(command, "name", it) == command["name"]));
            assert_eq!(
                local(command, "description", "es-419"),
                local(command, "description", "es-ES")
            );
            assert_ne!(local(command, "description", "es-419"), command["description"]);
        }
    }
    // Text that tells a player what to type must use the names that their client shows.
    for language in &languages {
        let named = |nodes: &[Value], name| {
            nodes.iter().find(|it| local(it, "name", language) == name).cloned()
        };
        for source in sources(language) {
            for mention in source.split("`/").skip(1).filter(|it| !it.starts_with('{')) {
                let mut typed = mention.split('`').next().unwrap().split(' ').map(str::to_owned);
                let command = named(&commands, typed.next().unwrap());
                let next = typed.next().filter(|it| !it.starts_with('{'));
                let next = next.map(|it| it.split(':').next().unwrap().to_owned());
                let is_known = command.is_some_and(|it| {
                    next.is_none_or(|next| named(list(&it["options"]), next).is_some())
                });
                assert!(is_known, "{language}: /{}", mention.lines().next().unwrap());
            }
        }
    }
}
