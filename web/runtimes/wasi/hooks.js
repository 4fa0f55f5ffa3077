// What a compiled program imports from baem, in place of a sanitizer's library and the like.

/**
 * Each of the sanitizer's handlers, and the words by which `findings/sanitizers.rs` recognises its fault.
 * A build that stops at a fault calls the same name with `_abort` after it.
 */
export const FAULTS = {
  __ubsan_handle_out_of_bounds: "index INDEX out of bounds",
  __ubsan_handle_type_mismatch_v1: "null pointer",
  __ubsan_handle_add_overflow: "integer overflow",
  __ubsan_handle_sub_overflow: "integer overflow",
  __ubsan_handle_mul_overflow: "integer overflow",
  __ubsan_handle_negate_overflow: "integer overflow",
  __ubsan_handle_divrem_overflow: "division by zero",
  __ubsan_handle_shift_out_of_bounds: "bad shift",
  __ubsan_handle_load_invalid_value: "not a valid value for type",
  __ubsan_handle_missing_return: "end of a value-returning function",
};

export const THROWING = ["__cxa_allocate_exception", "__cxa_free_exception", "__cxa_throw", "__cxa_rethrow"];

export const HOOKS = [...Object.keys(FAULTS).flatMap((name) => [name, `${name}_abort`]), ...THROWING, "baem_complain", "__wrap_sbrk"];
