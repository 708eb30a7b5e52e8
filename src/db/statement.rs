//! Statements, and sending several in one trip, which costs more than most statements do.

use std::fmt::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::TryStreamExt;
use futures_util::stream::BoxStream;
use sqlx::any::{AnyArguments, AnyQueryResult, AnyRow};
use sqlx::{AnyConnection, Arguments, AssertSqlSafe, Either, Executor};

use crate::base::clock::Time;
use crate::base::ids::{ChannelId, GameId, InteractionId, MessageId, RoleId, ServerId, UserId};

/// Far beyond any real trip: it only frees one whose database went silent halfway.
pub(super) const LONGEST_TRIP: Duration = Duration::from_secs(30);
/// Longer trips seldom repeat, so SQLite's prepared form of them is not worth keeping.
const MOST_PREPARED: usize = 24;

#[derive(Debug, thiserror::Error)]
#[error("the database stopped answering")]
pub(super) struct Silent;

/// A statement and the values of its `$1`, `$2` and so on.
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::db::Statement { sql: $sql, values: vec![$($crate::db::Value::from($value)),*] }
    };
}
pub(crate) use sql;

pub struct Statement {
    pub sql: &'static str,
    pub values: Vec<Value>,
}

#[derive(Clone)]
pub enum Value {
    Null,
    Number(i64),
    Text(String),
}

/// Lets types be bound, each as the number or text that it is stored as.
macro_rules! stored_as {
    ($($type:ty => |$value:ident| $stored:expr),* $(,)?) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                $stored.into()
            }
        }
    )*};
}

stored_as! {
    i64 => |number| Value::Number(number),
    String => |text| Value::Text(text),
    &str => |text| text.to_owned(),
    bool => |flag| i64::from(flag),
    u32 => |number| i64::from(number),
    Time => |time| time.0,
    GameId => |id| id.number(),
    UserId => |id| id.0,
    ServerId => |id| id.0,
    ChannelId => |id| id.0,
    RoleId => |id| id.0,
    MessageId => |id| id.0,
    InteractionId => |id| id.0,
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Null, Into::into)
    }
}

/// Runs `statements` in one trip, and returns the rows of each.
pub(super) async fn run(
    connection: &mut AnyConnection,
    statements: Vec<Statement>,
) -> Result<Vec<Vec<AnyRow>>> {
    let (mut stream, mut results, mut rows) =
        (send(connection, statements)?, Vec::new(), Vec::new());
    let trip = async {
        while let Some(next) = stream.try_next().await? {
            match next {
                Either::Left(_) => results.push(std::mem::take(&mut rows)),
                Either::Right(row) => rows.push(row),
            }
        }
        Ok(results)
    };
    tokio::time::timeout(LONGEST_TRIP, trip).await.context(Silent)?
}

/// Gives each statement's rows, and then word that it is done.
pub(super) fn send(
    connection: &mut AnyConnection,
    statements: Vec<Statement>,
) -> Result<BoxStream<'_, sqlx::Result<Either<AnyQueryResult, AnyRow>>>> {
    if connection.backend_name() != "SQLite" {
        return Ok(connection.fetch_many(AssertSqlSafe(for_postgres(&statements))));
    }
    let persistent = statements.len() <= MOST_PREPARED;
    let (sql, arguments) = for_sqlite(statements)?;
    Ok(connection
        .fetch_many(sqlx::query_with(AssertSqlSafe(sql), arguments).persistent(persistent)))
}

/// SQLite numbers parameters across the whole text, so each statement's follow on from the last's.
/// The `+` changes no value, but hides it from the planner, which would else plan at every run.
fn for_sqlite(statements: Vec<Statement>) -> Result<(String, AnyArguments)> {
    let (mut text, mut arguments) = (String::with_capacity(2048), AnyArguments::default());
    for Statement { sql, values } in statements {
        let before = arguments.len();
        append(&mut text, sql, |text, number| write!(text, "+${}", before + number));
        for value in values {
            match value {
                Value::Null => arguments.add(None::<i64>),
                Value::Number(number) => arguments.add(number),
                Value::Text(text) => arguments.add(text),
            }
            .map_err(anyhow::Error::from_boxed)?;
        }
    }
    Ok((text, arguments))
}

/// PostgreSQL takes parameters for one statement a trip, so the values go into the text. Text
/// goes as hex digits, which cannot end a literal whatever it holds.
fn for_postgres(statements: &[Statement]) -> String {
    let mut text = String::new();
    for Statement { sql, values } in statements {
        let sql = sql.replace(" AS BLOB)", " AS TEXT)");
        append(&mut text, &sql, |text, number| match &values[number - 1] {
            Value::Null => write!(text, "NULL"),
            Value::Number(number) => write!(text, "CAST({number} AS BIGINT)"),
            Value::Text(value) => {
                write!(text, "convert_from(decode('{}', 'hex'), 'UTF8')", hex::encode(value))
            }
        });
    }
    text
}

fn append(
    text: &mut String,
    sql: &str,
    parameter: impl Fn(&mut String, usize) -> std::fmt::Result,
) {
    let mut parts = sql.split('$');
    text.extend(parts.next());
    for part in parts {
        let (digits, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
        // Writing to a `String` cannot fail.
        let _ = parameter(text, digits.parse().expect("every $ starts a parameter"));
        text.push_str(rest);
    }
    text.push(';');
}
