//! The steps of a matrix product that need a processor's own instructions.

use fearless_simd::{i32x16, prelude::*};

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use super::planes::load_integers;

/// Takes each 32-bit lane as two 16-bit numbers, multiplies those of `a` by those of `b`, and adds both to `sums`.
#[inline(always)]
pub fn multiply_add_pairs<S: Simd>(simd: S, a: i32x16<S>, b: i32, sums: i32x16<S>) -> i32x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return load_integers(simd, &x86::multiply_add_pairs_avx512(avx512, *a, b, *sums));
    } else if let Some(avx2) = simd.level().as_avx2() {
        return sums + load_integers(simd, &x86::multiply_pairs_avx2(avx2, *a, b));
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = simd.level().as_neon() {
        return sums + load_integers(simd, &arm::multiply_pairs(neon, *a, b));
    }
    let (low, high) = (i32x16::splat(simd, i32::from(b as i16)), i32x16::splat(simd, b >> 16));
    sums + ((a << 16) >> 16) * low + (a >> 16) * high
}

/// Whether a vector is one register, of which there are 32.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn has_wide_registers<S: Simd>(simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    return simd.level().as_avx512().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Asks for memory to be brought into the cache. It is only a hint, so any address will do.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<S: Simd>(simd: S, address: *const i8) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        x86::prefetch(sse2, address);
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::{i32x8, i32x16, kernel, prelude::*};

    use super::load_integers;

    kernel!(
        #[inline(always)]
        pub fn multiply_add_pairs_avx512(simd: Avx512, a: [i32; 16], b: i32, sums: [i32; 16]) -> [i32; 16] {
            let (a, sums) = (load_integers(simd, &a).into(), load_integers(simd, &sums).into());
            // No sum overflows, but the compiler would split the kind that wraps round into two slower steps.
            *i32x16::simd_from(simd, _mm512_dpwssds_epi32(sums, a, _mm512_set1_epi32(b)))
        }
    );

    kernel!(
        #[inline(always)]
        pub fn multiply_pairs_avx2(simd: Avx2, a: [i32; 16], b: i32) -> [i32; 16] {
            let ((low, high), b) = (load_integers(simd, &a).split(), _mm256_set1_epi32(b));
            let low = i32x8::simd_from(simd, _mm256_madd_epi16(low.into(), b));
            *low.combine(i32x8::simd_from(simd, _mm256_madd_epi16(high.into(), b)))
        }
    );

    kernel!(
        #[inline(always)]
        pub fn prefetch(_simd: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T1>(address);
        }
    );
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;

    use fearless_simd::{i32x4, kernel, prelude::*};

    use super::load_integers;

    kernel!(
        #[inline(always)]
        pub fn multiply_pairs(simd: Neon, a: [i32; 16], b: i32) -> [i32; 16] {
            let quarter = |a: i32x4<_>| {
                let low = vmull_n_s16(vmovn_s32(a.into()), b as i16);
                i32x4::simd_from(simd, vmlal_n_s16(low, vshrn_n_s32::<16>(a.into()), (b >> 16) as i16))
            };
            let (low, high) = load_integers(simd, &a).split();
            let ((a0, a1), (a2, a3)) = (low.split(), high.split());
            *quarter(a0).combine(quarter(a1)).combine(quarter(a2).combine(quarter(a3)))
        }
    );
}
