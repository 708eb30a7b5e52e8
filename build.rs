//! Embeds `locales/`, and makes a struct of each English phrase, with a field for each argument.
//! That is what lets the compiler reject a wrong id or argument, and point out an unused phrase.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // `sqlx::migrate!` cannot notice a new migration by itself.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");

    let (mut tags, mut languages) = (Vec::new(), String::new());
    for folder in listing(&locales)?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().ok_or("a language's folder has no name")?;
        tags.push(tag.to_owned());
        languages += "&[";
        for file in listing(folder)? {
            write!(languages, "include_str!({file:?}),")?;
        }
        languages += "],\n";
    }
    fs::write(out.join("tags.rs"), format!("&{tags:?}"))?;
    fs::write(out.join("folders.rs"), format!("&[{languages}]"))?;

    let mut phrases = String::new();
    for file in listing(&locales.join("en-US"))? {
        let source = fs::read_to_string(&file)?;
        let resource = fluent_syntax::parser::parse(source.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", file.display()))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut arguments = BTreeSet::new();
            message.value.iter().for_each(|pattern| in_pattern(pattern, &mut arguments));
            let fields: String =
                arguments.iter().map(|name| format!("pub {name}: Words,")).collect();
            let pairs: String =
                arguments.iter().map(|name| format!("({name:?}, self.{name}),")).collect();
            let id = message.id.name;
            writeln!(
                phrases,
                "pub struct {id} {{ {fields} }}
                 impl {id} {{ pub fn words(self) -> Words {{ Words::Phrase({id:?}, vec![{pairs}]) }} }}"
            )?;
        }
    }
    Ok(fs::write(out.join("phrases.rs"), phrases)?)
}

/// In order, and without the hidden files that editors leave.
fn listing(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut paths = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.insert(entry.path());
        }
    }
    Ok(paths)
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                in_expression(inline, found)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                in_expression(selector, found);
                variants.iter().for_each(|variant| in_pattern(&variant.value, found));
            }
        }
    }
}

fn in_expression<'a>(inline: &InlineExpression<&'a str>, found: &mut BTreeSet<&'a str>) {
    match inline {
        InlineExpression::VariableReference { id } => drop(found.insert(id.name)),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_expression(argument, found))
        }
        _ => {}
    }
}
