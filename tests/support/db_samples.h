/* Saves and batches for the tests of db/. Every helper fails the test rather than return an error. */
#pragma once

#include "db/save.h"
#include "tests/support/suite.h"

#define assert_done(call) ck_assert_msg((call), "%s", error.text)

/* From JSON in which ' stands for ". */
Records *records_of(const char *json);
void assert_same_records(const Records *found, const Records *expected);

/* What the fixtures of every format hold. */
Records *sample_records(void);

/* A copy of the fixture of format 1 in the scratch folder. */
const char *sample_save(const char *name);

/* Sets the purses of Ann and Bob, and a long variable that spreads the batch over several pages. */
Records *trade_batch(int64_t round);

/* The round of the last trade in a save, or 0. Fails unless it is there whole. */
int64_t traded_round(const char *path);

GBytes *bytes_of(const char *path);

/* Runs SQL as another program would. */
void run_sql(const char *path, const char *statements);
