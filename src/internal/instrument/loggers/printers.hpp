// Chooses how to log a value in C++, by what its type can do. So no container's header is needed.
// A pointer is not followed, as it may point anywhere.

namespace baem {

// Of the overloads that compile for a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

// Lets `get<0>(tuple)` be parsed, and then found beside the tuple.
template <int> void get();

template <class T> void print(const T &value, size_t most = BAEM_MOST_ITEMS);

template <class T> void items(const char *opening, const T &container, size_t most) {
    size_t count = 0;
    baem_word(opening);
    for (auto item = container.begin(); item != container.end() && count < most && count < BAEM_MOST_RUNS; ++item, ++count) {
        print(*item, BAEM_ROW_LENGTH);
    }
    baem_close(container.size() - count);
}

template <class T> void choose(const T &, size_t, Rank<0>) { baem_word("?"); }

template <class T> auto choose(const T &value, size_t, Rank<1>) -> decltype(static_cast<long long>(value) % 1, void()) {
    baem_number(static_cast<long long>(value));
}

template <int I, class T> void parts(const T &, Rank<0>) {}

template <int I, template <class...> class Tuple, class... Parts, class = char[I < sizeof...(Parts) ? 1 : -1]>
void parts(const Tuple<Parts...> &tuple, Rank<1>) {
    print(get<I>(tuple));
    parts<I + 1>(tuple, Rank<1>());
}

template <class T> auto choose(const T &tuple, size_t, Rank<2>) -> decltype(get<0>(tuple), void()) {
    baem_word("(");
    parts<0>(tuple, Rank<1>());
    baem_word("]");
}

template <class T> auto choose(const T &list, size_t most, Rank<3>) -> decltype(list.begin(), list.size(), void()) {
    items("[", list, most);
}

// A queue or a stack keeps its container in a protected field.
template <class T, class = typename T::container_type> auto choose(const T &queue, size_t most, Rank<4>) -> decltype(queue.size(), void()) {
    struct Opened : T {
        static const typename T::container_type &inside(const T &closed) { return closed.*&Opened::c; }
    };
    print(Opened::inside(queue), most);
}

template <class T, class = typename T::key_type> void choose(const T &set, size_t, Rank<5>) { items("<", set, BAEM_MOST_ITEMS); }

template <class T, class = typename T::mapped_type> void choose(const T &map, size_t, Rank<6>) {
    baem_word("{");
    for (const auto &entry : map) print(entry.first), print(entry.second);
    baem_word("]");
}

template <class T> auto choose(const T &text, size_t, Rank<7>) -> decltype(text.c_str(), void()) {
    baem_word("\"");
    for (size_t at = 0; at < text.size() && at < 20; at++) putchar((unsigned char) text[at] < ' ' ? ' ' : text[at]);
    baem_written += 20 + printf(text.size() > 20 ? "...\"" : "\"");
}

// baem gives this method to each of the program's structs and classes.
template <class T> auto choose(const T &object, size_t, Rank<8>) -> decltype(object.baem_print()) {
    object.baem_print();
}

template <class T> void print(const T &value, size_t most) { choose(value, most, Rank<8>()); }
template <> inline void print(const bool &value, size_t) { baem_word(value ? "true" : "false"); }
template <> inline void print(const char &value, size_t) { baem_character(value); }
template <> inline void print(const double &value, size_t) { baem_written += printf("\t%g", value); }
template <> inline void print(const float &value, size_t) { print<double>(value); }

template <class T> void print_at(const void *at) { print(*static_cast<const T *>(at)); }
template <class T> baem_printer printer(const T &) { return print_at<T>; }

}

#define BAEM_PRINTER(it) baem::printer(it)
