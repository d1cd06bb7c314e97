//! Optional calls in a chain of builder calls.

/// Lets a chain of builder calls skip the options that were not given.
pub(in crate::job) trait Maybe: Sized {
    /// Calls `set` if there is a `value`.
    fn maybe<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> Maybe for Builder {}
