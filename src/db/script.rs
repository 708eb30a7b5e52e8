//! Several statements sent as one.
//!
//! Each trip to SQLite's thread costs more than most statements do, so the busiest paths send
//! theirs together. PostgreSQL takes parameters for only one at a time, and gets them in turn.

use std::fmt::Write;

use anyhow::{Result, anyhow};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyConnection, Arguments, AssertSqlSafe, Encode, Type};

#[derive(Default)]
pub struct Script {
    statements: Vec<(&'static str, AnyArguments)>,
    failure: Option<anyhow::Error>,
}

impl Script {
    /// Adds a statement, whose parameters count from `$1` and are given with [`Script::bind`].
    pub fn add(&mut self, sql: &'static str) -> &mut Script {
        self.statements.push((sql, AnyArguments::default()));
        self
    }

    pub fn bind<'q>(&mut self, value: impl Encode<'q, Any> + Type<Any>) -> &mut Script {
        if let Some(Err(error)) =
            self.statements.last_mut().map(|(_, arguments)| arguments.add(value))
        {
            self.failure = Some(anyhow!(error));
        }
        self
    }

    pub(super) fn starting_with(mut self, sql: &'static str) -> Script {
        self.statements.insert(0, (sql, AnyArguments::default()));
        self
    }

    /// Returns the rows of all the statements.
    pub async fn run(self, connection: &mut AnyConnection) -> Result<Vec<AnyRow>> {
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        let mut rows = Vec::new();
        if connection.backend_name() != "SQLite" {
            for (sql, arguments) in self.statements {
                rows.extend(sqlx::query_with(sql, arguments).fetch_all(&mut *connection).await?);
            }
        } else if !self.statements.is_empty() {
            let (mut joined, mut all) = (String::new(), AnyArguments::default());
            for (sql, arguments) in self.statements {
                append_renumbered(&mut joined, sql, all.len());
                all.values.0.extend(arguments.values.0);
            }
            rows = sqlx::query_with(AssertSqlSafe(joined), all).fetch_all(connection).await?;
        }
        Ok(rows)
    }
}

/// SQLite numbers parameters across the whole text, so each statement's follow on from the last's.
fn append_renumbered(joined: &mut String, sql: &str, before: usize) {
    let mut parts = sql.split('$');
    joined.extend(parts.next());
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let number: usize =
            part[..part.len() - rest.len()].parse().expect("every $ starts a parameter");
        let _ = write!(joined, "${}{rest}", before + number);
    }
    joined.push(';');
}

#[cfg(test)]
mod tests {
    #[test]
    fn parameters_follow_on() {
        let mut joined = String::new();
        super::append_renumbered(&mut joined, "SELECT $2, $1 + $10", 3);
        assert_eq!(joined, "SELECT $5, $4 + $13;");
    }
}
