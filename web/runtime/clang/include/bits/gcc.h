// What solutions take from GCC's library, and from standards before C++20.
#pragma once

#include <istream>

namespace std {
template <class T> constexpr T gcc_gcd(T a, T b) { return b == 0 ? a : gcc_gcd<T>(b, a % b); }
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }

// As in `cin >> row + 1`. A forwarding reference leaves arrays to the standard's overload.
template <class T>
  requires is_same_v<remove_cvref_t<T>, char*>
istream& operator>>(istream& in, T&& word) {
  return std::__input_c_string(in, word, size_t(-1) / 2);
}
}

// libc++ has a __gcd of its own, for unsigned numbers only.
#define __gcd gcc_gcd
