//! Choosing vector instructions at run time.

/// Runs `work`, compiled for AVX2 where the processor has it, as far as `work` is inlined. That is
/// why the move generators are `#[inline(always)]`.
#[inline(always)]
pub(super) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if !is_held_back()
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[expect(unsafe_code)]
        // SAFETY: the processor has just been seen to have all four features.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(test)]
thread_local! {
    /// Lets a test run the portable instructions on its own thread.
    pub(super) static PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

#[cfg(target_arch = "x86_64")]
fn is_held_back() -> bool {
    cfg_select! {
        test => PORTABLE.get(),
        _ => false,
    }
}
