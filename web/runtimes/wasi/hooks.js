// What a compiled program imports from baem, in place of a sanitizer's library and the like.

/** Each of the sanitizer's handlers, and the words that `findings/checks.rs` knows its fault by. */
export const FAULTS = {
  __ubsan_handle_out_of_bounds_abort: "index out of bounds",
  __ubsan_handle_type_mismatch_v1_abort: "null pointer",
  __ubsan_handle_add_overflow_abort: "integer overflow",
  __ubsan_handle_sub_overflow_abort: "integer overflow",
  __ubsan_handle_mul_overflow_abort: "integer overflow",
  __ubsan_handle_negate_overflow_abort: "integer overflow",
  __ubsan_handle_divrem_overflow_abort: "division by zero",
  __ubsan_handle_shift_out_of_bounds_abort: "bad shift",
  __ubsan_handle_load_invalid_value_abort: "not a valid value for type",
  __ubsan_handle_missing_return: "end of a value-returning function",
};

export const THROWING = ["__cxa_allocate_exception", "__cxa_free_exception", "__cxa_throw", "__cxa_rethrow"];

export const HOOKS = [...Object.keys(FAULTS), ...THROWING, "baem_complain", "__wrap_sbrk", "__sanitizer_cov_trace_pc"];
