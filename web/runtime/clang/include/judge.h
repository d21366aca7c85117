// Comes before every program. The page answers the mazewalk_ functions (runner/checks.js).
#ifndef MAZEWALK_JUDGE_H
#define MAZEWALK_JUDGE_H

#ifdef __cplusplus
extern "C" {
#endif

// With nomerge each call keeps its own address, and so its own line.
#define MAZEWALK_CHECK(name) __attribute__((import_name(#name), noreturn, nomerge)) void name
MAZEWALK_CHECK(mazewalk_bad_index)(int index, unsigned size, const char* message);
MAZEWALK_CHECK(mazewalk_bad_call)(const char* message);

// Gone from the standard, but not from judges.
int getchar(void);
static inline char* judge_gets(char* line) {
  char* end = line;
  int next;
  while ((next = getchar()) >= 0 && next != '\n') *end++ = (char)next;
  if (next < 0 && end == line) return 0;
  *end = 0;
  return line;
}
#define gets judge_gets

#ifdef __cplusplus
}
#endif

#define __int64 long long

#endif
