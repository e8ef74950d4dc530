//! Work that can be sent to a Web Worker, which shares no memory with the page.

// A desktop runs errands on its own threads, and packs nothing.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

use std::time::Duration;

use puzzle_core::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A phone gives a page little memory, and each worker has its own.
const SEARCH_MEMORY_MIB: usize = if cfg!(target_family = "wasm") { 128 } else { 256 };

/// What an errand has to work with.
pub(crate) struct Means<'a> {
    pub budget: Budget,
    /// Tells the job that one more step is done.
    pub step: &'a dyn Fn(),
}

pub(crate) type Work<I, O> = fn(I, Means) -> O;

pub(super) fn budget_of(time: Duration) -> Budget {
    Budget::new(time).with_memory_mib(SEARCH_MEMORY_MIB)
}

/// What an errand about puzzle `P` takes or gives. One that cannot be packed is run at home.
pub(crate) trait Parcel<P>: Sized + Send + 'static {
    type Packed: Serialize + DeserializeOwned;

    fn pack(&self) -> Option<Self::Packed>;
    fn unpack(packed: Self::Packed) -> Option<Self>;

    fn to_text(&self) -> Option<String> {
        ron::to_string(&self.pack()?).ok()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::unpack(ron::from_str(text).ok()?)
    }
}

/// What serde can pack by itself.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plain<T>(pub T);

impl<P, T: Clone + Serialize + DeserializeOwned + Send + 'static> Parcel<P> for Plain<T> {
    type Packed = T;

    fn pack(&self) -> Option<T> {
        Some(self.0.clone())
    }

    fn unpack(packed: T) -> Option<Self> {
        Some(Self(packed))
    }
}

impl<P, A: Parcel<P>, B: Parcel<P>> Parcel<P> for (A, B) {
    type Packed = (A::Packed, B::Packed);

    fn pack(&self) -> Option<Self::Packed> {
        Some((self.0.pack()?, self.1.pack()?))
    }

    fn unpack((a, b): Self::Packed) -> Option<Self> {
        Some((A::unpack(a)?, B::unpack(b)?))
    }
}

impl<P, T: Parcel<P>> Parcel<P> for Option<T> {
    type Packed = Option<T::Packed>;

    fn pack(&self) -> Option<Self::Packed> {
        self.as_ref().map_or(Some(None), |inside| inside.pack().map(Some))
    }

    fn unpack(packed: Self::Packed) -> Option<Self> {
        packed.map_or(Some(None), |inside| T::unpack(inside).map(Some))
    }
}

impl<P, T: Parcel<P>> Parcel<P> for Vec<T> {
    type Packed = Vec<T::Packed>;

    fn pack(&self) -> Option<Self::Packed> {
        self.iter().map(T::pack).collect()
    }

    fn unpack(packed: Self::Packed) -> Option<Self> {
        packed.into_iter().map(T::unpack).collect()
    }
}
