//! Buttons' ids, which are `kind:verb:subject` and then the verb's own fields.
//!
//! An id stays on its message for good, so a released one must parse for ever. Anyone can read
//! it, so it never holds a secret.

/// Defines a feature's `Verb` and its `Control`, which is written as an id and read back.
macro_rules! controls {
    ($kind:literal on $subject:ty {
        $($(#[$doc:meta])* $verb:ident $({ $($field:ident: $type:ty),* })? = $key:literal,)*
    }) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Verb {
            $($(#[$doc])* $verb $({ $($field: $type),* })?,)*
        }

        #[derive(Debug, PartialEq)]
        pub struct Control {
            pub subject: $subject,
            pub verb: Verb,
        }

        impl Verb {
            pub fn on(self, subject: $subject) -> Control {
                Control { subject, verb: self }
            }
        }

        impl std::fmt::Display for Control {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                match &self.verb {$(
                    Verb::$verb $({ $($field),* })? => {
                        write!(f, "{}:{}:{}", $kind, $key, self.subject)?;
                        $($(write!(f, ":{}", $field)?;)*)?
                    }
                )*}
                Ok(())
            }
        }

        impl Control {
            pub fn read(id: &str) -> Option<Control> {
                let mut parts = id.strip_prefix(concat!($kind, ":"))?.split(':');
                let (key, subject) = (parts.next()?, parts.next()?.parse().ok()?);
                let verb = match key {
                    $($key => Verb::$verb $({ $($field: parts.next()?.parse().ok()?),* })?,)*
                    _ => return None,
                };
                parts.next().is_none().then_some(Control { subject, verb })
            }
        }
    };
}
pub(crate) use controls;
