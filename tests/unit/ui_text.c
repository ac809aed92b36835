#include "client/text/fonts.h"
#include "client/text/typeset.h"
#include "client/ui/widgets.h"
#include "common/base/random.h"
#include "tests/support/suite.h"

static const Typeface FACE = {16};

/* The lines, joined by bars. */
static char *wrapped(Glyphs *glyphs, const char *text, int width, int line_limit)
{
    Typeset set = typeset(glyphs, FACE, text, width, line_limit);
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < set.lines->len; i++) {
        TypesetLine line = g_array_index(set.lines, TypesetLine, i);
        ck_assert(line.width <= width || line.count == 1);
        if (i) g_string_append_c(lines, '|');
        for (int at = line.first; at < line.first + line.count; at++)
            g_string_append_unichar(lines, set.placed[at].character);
    }
    typeset_clear(&set);
    return g_string_free(lines, false);
}

static void check_wrapping(const char *text, const char *as_wide_as, int line_limit, const char *expected)
{
    Glyphs *glyphs = glyphs_create(&(Error){0});
    Typeset ruler = typeset(glyphs, FACE, as_wide_as, 0, 0);
    g_autofree char *lines =
        wrapped(glyphs, text, g_array_index(ruler.lines, TypesetLine, 0).width, line_limit);
    ck_assert_str_eq(lines, expected);
    typeset_clear(&ruler);
    glyphs_destroy(glyphs);
}

START_TEST(lines_break_between_words_and_inside_one_only_when_it_is_too_long)
{
    check_wrapping("one two three\nfour", "one two t", 0, "one two|three|four");
    check_wrapping("we don’t", "we don’", 0, "we|don’t");
    check_wrapping("00000000", "000", 0, "000|000|00");
}
END_TEST

START_TEST(chinese_breaks_anywhere_but_before_closing_or_after_opening_punctuation)
{
    check_wrapping("山上有雾很浓", "山山山山", 0, "山上有雾|很浓");
    check_wrapping("山上有雾。走吧", "山山山山", 0, "山上有|雾。走吧");
    check_wrapping("他写了《山路》", "山山山山", 0, "他写了|《山路》");
}
END_TEST

START_TEST(what_does_not_fit_ends_in_an_ellipsis)
{
    check_wrapping("0000000000", "000…", 1, "000…");
    check_wrapping("a\nb\nc", "000…", 2, "a|b…");
}
END_TEST

START_TEST(a_character_that_the_first_font_lacks_comes_from_another)
{
    Glyphs *glyphs = glyphs_create(&(Error){0});
    ck_assert(TTF_GlyphIsProvided32(glyphs_get(glyphs, FACE, 'A')->font, 'A'));
    ck_assert(TTF_GlyphIsProvided32(glyphs_get(glyphs, FACE, 0x5c71)->font, 0x5c71));
    glyphs_destroy(glyphs);
}
END_TEST

START_TEST(any_bytes_wrap_within_the_width)
{
    static const char *const PIECES[] = {"a",        " ",        "\n", "山", "。", "\xff",
                                         "\xe5\xb1", "\xcc\x81", "😀",  "\t", "\r"};
    Glyphs *glyphs = glyphs_create(&(Error){0});
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (uint64_t n = random_below(&random, 30); n > 0; n--)
            g_string_append(text, PIECES[random_below(&random, G_N_ELEMENTS(PIECES))]);
        g_autofree char *lines = wrapped(glyphs, text->str, 24 + round % 60, round % 3);
        ck_assert(g_utf8_validate(lines, -1, NULL));
    }
    glyphs_destroy(glyphs);
}
END_TEST

static int right_edge_of_ink(SDL_Renderer *renderer, const SDL_Surface *surface, Fonts *fonts, int hidden)
{
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    fonts_draw(fonts, "HHHH", 0, 0, (TextStyle){16, {255, 255, 255, 255}, .hidden = hidden});
    SDL_RenderFlush(renderer);
    int edge = 0;
    for (int i = 0; i < surface->w * surface->h; i++)
        if (((const Uint32 *)surface->pixels)[i] & 0xffffff) edge = MAX(edge, i % surface->w + 1);
    return edge;
}

START_TEST(typing_out_shows_only_the_first_characters)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 100, 30, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    Fonts *fonts = fonts_create(renderer, &(Error){0});
    int letter = fonts_measure(fonts, "H", (TextStyle){16}).x;
    for (int shown = 0; shown <= 4; shown++)
        ck_assert_int_eq((right_edge_of_ink(renderer, surface, fonts, 4 - shown) + letter - 1) / letter,
                         shown);
    fonts_destroy(fonts);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}
END_TEST

START_TEST(a_field_holds_plain_text_of_bounded_length)
{
    TextField field = {.limit = 5};
    text_field_set(&field, "小\033满\u202e\na\xff"
                           "bcd");
    ck_assert_str_eq(field.text, "小满 a\uFFFD");

    field.limit = 0;
    g_autoptr(GString) flood = g_string_new(NULL);
    for (int i = 0; i < FIELD_BYTES_MAX; i++) g_string_append(flood, "山");
    text_field_set(&field, flood->str);
    ck_assert_int_eq(strlen(field.text), FIELD_BYTES_MAX - FIELD_BYTES_MAX % 3);
}
END_TEST

START_TEST(a_table_of_the_console_keeps_its_columns)
{
    Glyphs *glyphs = glyphs_create(&(Error){0});
    Typeface mono = {16, .face = FACE_MONO};
    ck_assert_int_lt(glyphs_get(glyphs, FACE, 'i')->advance, glyphs_get(glyphs, FACE, 'W')->advance);
    ck_assert_int_eq(glyphs_get(glyphs, mono, 'i')->advance, glyphs_get(glyphs, mono, 'W')->advance);
    glyphs_destroy(glyphs);
}
END_TEST

START_TEST(a_pixel_font_grows_by_whole_numbers_and_the_system_draws_what_it_lacks)
{
    Glyphs *glyphs = glyphs_create(&(Error){0});
    glyphs_choose(glyphs, FACE_TEXT, skin_load_lettering(&(Skin){0}, FACE_TEXT, false));
    for (int em = 7; em <= 72; em++) {
        const Glyph *glyph = glyphs_get(glyphs, (Typeface){em}, 'H');
        int height = 0;
        for (int i = 0; i < glyph->box.w * glyph->box.h; i++) {
            ck_assert(glyph->coverage[i] == 0 || glyph->coverage[i] == 255);
            height += i % glyph->box.w == 0 && glyph->coverage[i];
        }
        ck_assert(height % 7 == 0 || height % 9 == 0);
        ck_assert(height > em / 2 && height <= em);
    }
    for (const char *at = "àéîõüßÆøçñőłřșğıİǎ“’…—¿€"; *at; at = g_utf8_next_char(at))
        ck_assert_ptr_null(glyphs_get(glyphs, FACE, g_utf8_get_char(at))->font);
    ck_assert_ptr_nonnull(glyphs_get(glyphs, FACE, 0x5c71)->font);
    glyphs_choose(glyphs, FACE_TEXT, skin_load_lettering(&(Skin){0}, FACE_TEXT, true));
    ck_assert_ptr_nonnull(glyphs_get(glyphs, FACE, 'H')->font);
    glyphs_destroy(glyphs);
}
END_TEST

START_TEST(the_window_opens_as_large_as_suits_the_display)
{
    static const SDL_Point CASES[][2] = {{{0, 0}, {800, 600}},         {{1024, 768}, {800, 600}},
                                         {{1366, 728}, {960, 600}},    {{1920, 1040}, {1440, 900}},
                                         {{2560, 1400}, {1920, 1200}}, {{3840, 2100}, {2880, 1800}},
                                         {{1200, 1920}, {960, 600}}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        SDL_Point size = window_size_to_suit(CASES[i][0]);
        ck_assert_int_eq(size.x, CASES[i][1].x);
        ck_assert_int_eq(size.y, CASES[i][1].y);
    }
}
END_TEST

SUITE(a_pixel_font_grows_by_whole_numbers_and_the_system_draws_what_it_lacks,
      the_window_opens_as_large_as_suits_the_display, a_table_of_the_console_keeps_its_columns,
      lines_break_between_words_and_inside_one_only_when_it_is_too_long,
      chinese_breaks_anywhere_but_before_closing_or_after_opening_punctuation,
      what_does_not_fit_ends_in_an_ellipsis, a_character_that_the_first_font_lacks_comes_from_another,
      any_bytes_wrap_within_the_width, typing_out_shows_only_the_first_characters,
      a_field_holds_plain_text_of_bounded_length)
