//! What to load, as a value. Queries combine, so that a request asks for all that it needs at once.

use anyhow::{Context, Result};
use sqlx::any::{AnyRow, AnyTypeInfo, AnyValueRef};
use sqlx::error::BoxDynError;
use sqlx::{Any, Decode, FromRow, Type, ValueRef};

use super::Statement;

/// The rows of each statement of a trip.
pub(super) type Results = std::vec::IntoIter<Vec<AnyRow>>;

#[must_use = "a query does nothing until it is loaded"]
pub struct Query<T> {
    pub(super) statements: Vec<Statement>,
    #[expect(clippy::type_complexity, reason = "it is said only here")]
    pub(super) read: Box<dyn FnOnce(&mut Results) -> Result<T> + Send + Sync>,
}

pub trait Loaded: for<'r> FromRow<'r, AnyRow> + 'static {}
impl<T: for<'r> FromRow<'r, AnyRow> + 'static> Loaded for T {}

impl Statement {
    /// Its rows. A damaged one is logged and left out, so that it spoils only itself.
    pub fn all<T: Loaded>(self) -> Query<Vec<T>> {
        let read = |results: &mut Results| {
            Ok(results.next().context("a result is missing")?.iter().filter_map(sound).collect())
        };
        Query { statements: vec![self], read: Box::new(read) }
    }

    pub fn first<T: Loaded>(self) -> Query<Option<T>> {
        self.all().map(|rows| rows.into_iter().next())
    }

    pub fn exists(self) -> Query<bool> {
        self.all::<()>().map(|rows| !rows.is_empty())
    }

    /// The single number that it gives, or else 0.
    pub fn number(self) -> Query<i64> {
        self.first::<(Option<i64>,)>().map(|row| row.and_then(|row| row.0).unwrap_or(0))
    }
}

pub(super) fn sound<T: Loaded>(row: &AnyRow) -> Option<T> {
    let what = std::any::type_name::<T>();
    T::from_row(row).inspect_err(|_| tracing::error!("a damaged row of {what} is left out")).ok()
}

impl<T: 'static> Query<T> {
    /// Asks for nothing, and gives `value`.
    pub fn given(value: T) -> Query<T>
    where
        T: Send + Sync,
    {
        Query { statements: Vec::new(), read: Box::new(|_| Ok(value)) }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U + Send + Sync + 'static) -> Query<U> {
        let Query { statements, read } = self;
        Query { statements, read: Box::new(|results| read(results).map(change)) }
    }

    pub fn and<U: 'static>(mut self, other: Query<U>) -> Query<(T, U)> {
        self.statements.extend(other.statements);
        let (first, second) = (self.read, other.read);
        let read = |results: &mut Results| Ok((first(results)?, second(results)?));
        Query { statements: self.statements, read: Box::new(read) }
    }

    pub fn each(queries: impl IntoIterator<Item = Query<T>>) -> Query<Vec<T>> {
        let (statements, reads): (Vec<_>, Vec<_>) =
            queries.into_iter().map(|query| (query.statements, query.read)).unzip();
        let read = |results: &mut Results| reads.into_iter().map(|read| read(results)).collect();
        Query { statements: statements.into_iter().flatten().collect(), read: Box::new(read) }
    }
}

/// Text that was selected as `CAST(column AS BLOB)`. Selected as text, one value that is not
/// UTF-8 would fail the whole trip.
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.0).ok()
    }
}

impl Type<Any> for Bytes {
    fn type_info() -> AnyTypeInfo {
        <Vec<u8> as Type<Any>>::type_info()
    }

    fn compatible(_: &AnyTypeInfo) -> bool {
        true
    }
}

impl Decode<'_, Any> for Bytes {
    fn decode(value: AnyValueRef<'_>) -> std::result::Result<Bytes, BoxDynError> {
        Ok(Bytes(match *value.type_info() == <Bytes as Type<Any>>::type_info() {
            true => <Vec<u8> as Decode<Any>>::decode(value)?,
            false => <String as Decode<Any>>::decode(value)?.into_bytes(),
        }))
    }
}
