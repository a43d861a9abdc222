/* What the C test programs check with. `main` returns `failures`. */
#ifndef EXPECT_H
#define EXPECT_H

#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;

#define EXPECT(condition) \
  ((condition) ? 0 : (failures = 1, printf("line %d: %s\n", __LINE__, #condition)))

/* Takes the thread's last error, and says whether it has `part` in it. */
static inline int failed_with(const char* part) {
  char* message = get_and_reset_last_err();
  const int found = message && strstr(message, part);
  if (!found) printf("the last error was: %s\n", message ? message : "none");
  free(message);
  return found;
}

#endif
