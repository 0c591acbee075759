//! The macros that turn a table of requests into types.

/// Gives a struct for each request, and one enum of them all.
macro_rules! requests {
    (
        $(#[$group_doc:meta])*
        $group:ident:
        $($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* } -> $answer:ty;)*
    ) => {
        $(#[$group_doc])*
        #[derive(Debug, serde::Serialize, serde::Deserialize)]
        #[allow(clippy::enum_variant_names, reason = "each has the name of its type")]
        pub enum $group {
            $($name($name),)*
        }

        impl $group {
            pub fn decoder(&self) -> Decoder {
                match self {
                    $($group::$name(_) => |bytes| Ok(std::sync::Arc::new(decode::<$name>(bytes)?)),)*
                }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
            pub struct $name {
                $($(#[$field_doc])* pub $field: $type,)*
            }

            impl Request for $name {
                type Answer = $answer;
                type Group = $group;

                fn into_group(self) -> $group {
                    $group::$name(self)
                }
            }
        )*
    };
}

/// A table of requests that only read. The two names after the group's are those under which each
/// answer knows its [`Asked`](super::Asked) and its own request.
macro_rules! queries {
    (
        $(#[$group_doc:meta])*
        $group:ident($asked:ident, $query:ident):
        $(
            $(#[$doc:meta])*
            $name:ident { $first:ident: $subject:ty $(, $(#[$field_doc:meta])* $field:ident: $type:ty)* $(,)? }
                -> $answer:ty = $body:expr;
        )*
    ) => {
        requests! {
            $(#[$group_doc])*
            $group:
            $($(#[$doc])* $name { $first: $subject, $($(#[$field_doc])* $field: $type,)* } -> $answer;)*
        }

        impl Queries for $group {
            fn view(&self) -> View {
                match self {
                    $($group::$name(query) => query.$first.clone().into(),)*
                }
            }

            fn answer<R: Reply>(&self, $asked: &mut Asked) -> Result<R, Message> {
                match self {
                    $($group::$name(query) => {
                        // Some answers need no more of their request than its first field.
                        let $query = query;
                        let _ = $query;
                        Ok(R::of::<$name>($body))
                    })*
                }
            }
        }
    };
}
