//! Choosing vector instructions at run time.

use std::cell::Cell;
use std::sync::LazyLock;

/// The instructions that hot loops may use. Every choice runs the same source, and they differ only
/// in how a network's sums are rounded.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
pub struct Cpu {
    avx2: bool,
    avx512: bool,
    /// Whether the portable instructions multiply and add in one.
    fused: bool,
}

impl Cpu {
    /// Only what every processor of this architecture has.
    pub const PORTABLE: Self =
        Self { avx2: false, avx512: false, fused: cfg!(target_arch = "aarch64") };

    /// The same, with sums rounded as every other architecture can round them.
    pub const UNIVERSAL: Self = Self { fused: false, ..Self::PORTABLE };

    /// The best that this processor offers.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            let avx2 = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("fma");
            let avx512 = avx2
                && is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512bitalg")
                && is_x86_feature_detected!("avx512vpopcntdq");
            Self { avx2, avx512, fused: false }
        }
        #[cfg(not(target_arch = "x86_64"))]
        Self::PORTABLE
    }

    /// What the searches use: [`Cpu::detect`], but for [`with_portable_instructions`].
    #[inline]
    pub fn best() -> Self {
        static BEST: LazyLock<Cpu> = LazyLock::new(Cpu::detect);
        if IS_PORTABLE.get() { Self::PORTABLE } else { *BEST }
    }

    /// Each choice that this processor has, from the plainest.
    #[cfg(test)]
    pub fn choices() -> [Self; 3] {
        [Self::PORTABLE, Self { avx512: false, ..Self::detect() }, Self::detect()]
    }

    /// [`Cpu::run`], for `work` on whole batches, which gains from the widest vectors.
    #[inline(always)]
    pub fn run_wide<T>(self, work: impl FnOnce(Arithmetic) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx512 {
            #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bitalg,avx512vpopcntdq")]
            fn with_avx512<T>(work: impl FnOnce(Arithmetic) -> T) -> T {
                work(Arithmetic { fused: true })
            }
            #[expect(unsafe_code)]
            // SAFETY: only `detect` sets `avx512`, having found all five features.
            return unsafe { with_avx512(work) };
        }
        self.run(work)
    }

    /// Runs `work`, compiled for these instructions as far as it is inlined. That is why the hot
    /// functions of the searches are `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce(Arithmetic) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,fma")]
            fn with_avx2<T>(work: impl FnOnce(Arithmetic) -> T) -> T {
                work(Arithmetic { fused: true })
            }
            #[expect(unsafe_code)]
            // SAFETY: only `detect` sets `avx2`, having found all six features.
            return unsafe { with_avx2(work) };
        }
        work(Arithmetic { fused: self.fused })
    }
}

/// [`Cpu::run`] with the best instructions, for work on whole numbers.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    Cpu::best().run(
        #[inline(always)]
        |_| work(),
    )
}

thread_local! {
    static IS_PORTABLE: Cell<bool> = const { Cell::new(false) };
}

/// Holds the searches that `work` runs on this thread to the portable instructions, for comparing.
pub fn with_portable_instructions<T>(work: impl FnOnce() -> T) -> T {
    let before = IS_PORTABLE.replace(true);
    let result = work();
    IS_PORTABLE.set(before);
    result
}

/// What the instructions in use are good at.
#[derive(Clone, Copy, Debug)]
pub struct Arithmetic {
    /// Whether one can multiply and add. Elsewhere [`f32::mul_add`] is a slow call.
    fused: bool,
}

impl Arithmetic {
    #[inline(always)]
    pub fn mul_add(self, a: f32, b: f32, c: f32) -> f32 {
        if self.fused { a.mul_add(b, c) } else { a * b + c }
    }
}

/// [`std::array::from_fn`], but sure to be inlined, and so to become vector instructions.
#[inline(always)]
pub fn each<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut values = [T::default(); N];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane);
    }
    values
}

/// Asks for the cache lines of `items`, which will be read soon.
#[inline(always)]
pub fn prefetch<T>(items: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of_val(items)).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        #[expect(unsafe_code)]
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().cast::<i8>().wrapping_add(offset));
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = items;
}

/// Keeps a loop whose every turn is a whole vector from being vectorised across its turns, by slow gathers.
#[inline(always)]
pub fn turn_by_turn() {
    std::hint::black_box(());
}
