//! A database of its own for each test, and a way to look inside it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

pub struct Database {
    pub url: String,
    /// The file, on SQLite.
    pub path: PathBuf,
    /// The server and the name to drop, on PostgreSQL.
    created: Option<(String, String)>,
}

/// A server on which tests may create databases.
pub fn postgres_url() -> Option<String> {
    std::env::var("TEST_DATABASE_URL").ok().filter(|url| !url.is_empty())
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

async fn execute(url: &str, sql: &str) {
    let mut connection = connect(url).await;
    sqlx::raw_sql(AssertSqlSafe(sql.to_owned())).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

impl Database {
    pub fn sqlite(path: &Path) -> Database {
        Database {
            url: format!("sqlite://{}?mode=rwc", path.display()),
            path: path.to_owned(),
            created: None,
        }
    }

    pub async fn postgres(server: &str) -> Database {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!(
            "rocknroll_test_{}_{}",
            std::process::id(),
            COUNT.fetch_add(1, Ordering::SeqCst)
        );
        execute(server, &format!("CREATE DATABASE {name}")).await;
        let mut url: reqwest::Url = server.parse().unwrap();
        url.set_path(&name);
        Database { url: url.into(), path: PathBuf::new(), created: Some((server.to_owned(), name)) }
    }

    pub fn is_postgres(&self) -> bool {
        self.created.is_some()
    }

    pub async fn connect(&self) -> AnyConnection {
        connect(&self.url).await
    }

    pub async fn execute(&self, sql: &str) {
        execute(&self.url, sql).await;
    }

    /// Each row's values as text, with NULL as an empty one.
    pub async fn rows(&self, sql: &str) -> Vec<Vec<String>> {
        let mut connection = self.connect().await;
        let rows =
            sqlx::query(AssertSqlSafe(sql.to_owned())).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        let cell = |row: &sqlx::any::AnyRow, index: usize| {
            let number = row.try_get::<i64, _>(index).map(|number| number.to_string());
            number.or_else(|_| row.try_get::<String, _>(index)).unwrap_or_default()
        };
        rows.iter().map(|row| (0..row.len()).map(|index| cell(row, index)).collect()).collect()
    }

    pub async fn count(&self, table_and_condition: &str) -> usize {
        self.rows(&format!("SELECT COUNT(*) FROM {table_and_condition}")).await[0][0]
            .parse()
            .unwrap()
    }

    /// Found from the schema, so that none can be overlooked.
    pub async fn tables(&self) -> Vec<String> {
        let tables = match self.is_postgres() {
            true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            false => "SELECT name FROM sqlite_master WHERE type = 'table'",
        };
        self.rows(tables)
            .await
            .concat()
            .into_iter()
            .filter(|table| !table.starts_with('_'))
            .collect()
    }

    /// Every row of every table.
    pub async fn everything(&self) -> String {
        let mut lines = Vec::new();
        for table in self.tables().await {
            lines.extend(
                self.rows(&format!("SELECT * FROM {table}"))
                    .await
                    .iter()
                    .map(|row| format!("{table} {}", row.join(" "))),
            );
        }
        lines.sort();
        lines.join("\n")
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some((server, name)) = self.created.take() else { return };
        let drop_it = move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(execute(&server, &format!("DROP DATABASE {name} WITH (FORCE)")));
        };
        let _ = std::thread::spawn(drop_it).join();
    }
}
