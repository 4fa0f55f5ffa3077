/* Chooses how to log a value in C, by its type. A pointer is not followed, as it may point anywhere. */

static void baem_char(const void *at) { baem_character(*(const char *) at); }
static void baem_short(const void *at) { baem_number(*(const short *) at); }
static void baem_int(const void *at) { baem_number(*(const int *) at); }
static void baem_long(const void *at) { baem_number(*(const long *) at); }
static void baem_long_long(const void *at) { baem_number(*(const long long *) at); }
static void baem_unknown(const void *at) { (void) at, baem_word("?"); }

/* baem defines this again after each of the program's structs. */
#define BAEM_STRUCTS
#define BAEM_PRINTER(it) \
    _Generic((it), BAEM_STRUCTS _Bool: baem_char, char: baem_char, signed char: baem_char, unsigned char: baem_char, \
        short: baem_short, unsigned short: baem_short, int: baem_int, unsigned: baem_int, long: baem_long, \
        unsigned long: baem_long, long long: baem_long_long, unsigned long long: baem_long_long, default: baem_unknown)
