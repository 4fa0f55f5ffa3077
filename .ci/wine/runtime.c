/* What Rust's standard library takes from Microsoft's C runtime, and MinGW's does not have. */

/* Its presence marks a program that uses floating point. */
int _fltused;

/* A panic is thrown as a C++ exception, whose type points at this table. Nothing reads it. */
const void *const type_info_table __asm__("\"??_7type_info@@6B@\"") = 0;

/* The stack probe, which libgcc has under another name. */
__asm__(".text\n.global __chkstk\n__chkstk: jmp ___chkstk_ms");
