/* The logger in an instrumented copy of a C or C++ program. `trace/log.rs` has the format. */

/* A header could clash with the program's own names, such as `index`. So built-in functions are used where they exist. */
#include <stdio.h>
#if defined _MSC_VER || defined __clang__
#include <stdlib.h>
#define __builtin__Exit _Exit
#endif
#ifdef _MSC_VER
#include <string.h>
#define __builtin_memcmp memcmp
#endif
/* A variable in a register has no address to print from. */
#define register

/* baem fills in the first three. */
enum {
    BAEM_MOST_BYTES = 0,
    BAEM_ROW_LENGTH = 0,
    BAEM_LOG_IS_FULL = 0,
    BAEM_MOST_ITEMS = 20000,
    BAEM_MOST_RUNS = 400
};

typedef void (*baem_printer)(const void *);

static long baem_written;

static void baem_word(const char *word) { baem_written += printf("\t%s", word); }

static void baem_number(long long number) { baem_written += printf("\t%lld", number); }

static void baem_character(char letter) {
    if (letter < ' ' || letter > '~') baem_number(letter);
    else baem_written += printf("\t'%c'", letter);
}

static void baem_repeat(size_t count) {
    if (count > 1) baem_written += printf("\t*%lu", (unsigned long) count);
}

/* Ends a list. `left` items of it are not logged. */
static void baem_close(size_t left) {
    baem_repeat(left);
    baem_word(left ? "?\t]" : "]");
}

static void baem_begin(int site, int variable) { baem_written += printf("\036\037%d\t%d", site, variable); }

/* Flushes, because the program may crash at any moment. */
static int baem_end(void) {
    putchar('\n');
    fflush(stdout);
    if (++baem_written > BAEM_MOST_BYTES) __builtin__Exit(BAEM_LOG_IS_FULL);
    return 1;
}

static int baem_ran(int site) {
    baem_written += printf("\036\037%d", site);
    return baem_end();
}

static int baem_test(int site, int result) {
    baem_begin(site, result);
    return baem_end() && result;
}

/* Each of the array's items has `size` bytes. It is a row of cells of `cell_size` bytes, unless that is 0. */
static void baem_array(const void *array, size_t bytes, size_t size, size_t cell_size, size_t most, baem_printer print) {
    const char *items = (const char *) array;
    size_t length = size ? bytes / size : 0, end = length < most ? length : most, next = 0;
    baem_word("[");
    for (int runs = 0; next < end && runs < BAEM_MOST_RUNS; runs++) {
        const char *item = items + next * size;
        size_t first = next++;
        /* Most of a large array is usually unused, and one comparison finds that. */
        if (__builtin_memcmp(item, item + size, (end - next) * size) == 0) next = end;
        while (next < end && __builtin_memcmp(item, items + next * size, size) == 0) next++;
        baem_repeat(next - first);
        if (cell_size) baem_array(item, size, cell_size, 0, BAEM_ROW_LENGTH, print);
        else print(item);
    }
    baem_close(length - next);
}

#define BAEM_VALUE(it) BAEM_PRINTER(it)(&(it))
#define BAEM_LIST(it) baem_array(it, sizeof(it), sizeof((it)[0]), 0, BAEM_MOST_ITEMS, BAEM_PRINTER((it)[0]))
#define BAEM_GRID(it) \
    baem_array(it, sizeof(it), sizeof((it)[0]), sizeof((it)[0][0]), BAEM_MOST_ITEMS, BAEM_PRINTER((it)[0][0]))
