#include "client/device/audio.h"
#include "client/device/image.h"
#include "client/device/pictures.h"
#include "common/base/log.h"
#include "tests/support/suite.h"

#include <SDL_mixer.h>
#include <glib/gstdio.h>

static void count_line(G_GNUC_UNUSED LogLevel level, G_GNUC_UNUSED const char *line, void *count)
{
    ++*(int *)count;
}

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Pictures *pictures;
} Easel;

static Easel open_easel(void)
{
    Easel easel = {SDL_CreateRGBSurfaceWithFormat(0, 64, 192, 32, SDL_PIXELFORMAT_ARGB8888)};
    easel.renderer = SDL_CreateSoftwareRenderer(easel.surface);
    easel.pictures = pictures_create(easel.renderer);
    return easel;
}

static void close_easel(Easel easel)
{
    pictures_destroy(easel.pictures);
    SDL_DestroyRenderer(easel.renderer);
    SDL_FreeSurface(easel.surface);
    SDL_Quit();
}

/* Gives a digest of those pictures, drawn over one another. */
static guint paint(Easel easel, const char *under, const char *over)
{
    SDL_RenderClear(easel.renderer);
    SDL_Rect box = easel.surface->clip_rect;
    picture_draw(easel.renderer, pictures_get(easel.pictures, under), NULL, box, (Brush){0});
    if (over) picture_draw(easel.renderer, pictures_get(easel.pictures, over), NULL, box, (Brush){0});
    SDL_RenderFlush(easel.renderer);
    g_autoptr(GBytes) pixels =
        g_bytes_new(easel.surface->pixels, (size_t)easel.surface->h * (size_t)easel.surface->pitch);
    return g_bytes_hash(pixels);
}

START_TEST(sheets_joined_by_a_plus_are_laid_over_one_another)
{
    Easel easel = open_easel();
    guint joined = paint(easel, "monk+guard", NULL);
    ck_assert_uint_eq(joined, paint(easel, "monk", "guard"));
    ck_assert_uint_ne(joined, paint(easel, "guard", "monk"));
    ck_assert_uint_ne(joined, paint(easel, "monk", NULL));
    close_easel(easel);
}
END_TEST

START_TEST(a_frame_that_lies_across_textures_is_drawn_whole)
{
    enum { SIDE = PICTURE_PIECE_SIDE + 8, FROM = PICTURE_PIECE_SIDE - 3, FRAME = 8 };
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL), *art = g_build_filename(folder, "art", NULL);
    g_autofree char *path = g_build_filename(art, "vast.png", NULL);
    g_mkdir_with_parents(art, 0700);
    SDL_Surface *vast = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < FRAME * FRAME; i++)
        image_row(vast, FROM + i / FRAME)[FROM + i % FRAME] = 0xff000001U + (unsigned)i;
    ck_assert(image_save(vast, path, &(Error){0}));
    SDL_FreeSurface(vast);
    g_autoptr(GPtrArray) mods = g_ptr_array_new();
    g_ptr_array_add(mods, NULL);
    g_ptr_array_add(mods, &(Mod){.folder = folder});
    Easel easel = open_easel();
    pictures_use(easel.pictures, &(Media){.local = &(Mission){.mods = mods}});
    Picture picture = *pictures_get(easel.pictures, "vast");
    ck_assert(g_remove(path) == 0 && g_remove(art) == 0 && g_remove(folder) == 0);
    ck_assert_uint_eq(picture.pieces->len, 4);

    picture.sheet.width = picture.sheet.height = FRAME;
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        picture_draw_cel(easel.renderer, &picture, (Cel){&(SheetFrame){FROM, FROM, FRAME, FRAME}, mirrored},
                         (SDL_Rect){0, 0, FRAME, FRAME}, (Brush){0});
        SDL_RenderFlush(easel.renderer);
        for (int i = 0; i < FRAME * FRAME; i++)
            ck_assert_uint_eq(
                image_row(easel.surface, i / FRAME)[mirrored ? FRAME - 1 - i % FRAME : i % FRAME],
                0xff000001U + (unsigned)i);
    }
    close_easel(easel);
}
END_TEST

START_TEST(a_missing_picture_gets_a_stand_in_and_one_log_line)
{
    Easel easel = open_easel();
    int lines = 0;
    log_redirect(count_line, &lines);
    for (int i = 0; i < 3; i++) ck_assert(pictures_get(easel.pictures, "nobody")->stand_in);
    ck_assert_ptr_null(pictures_variant(easel.pictures, "monk", "_unheard_of"));
    ck_assert_int_eq(lines, 1);
    log_redirect(NULL, NULL);
    close_easel(easel);
}
END_TEST

START_TEST(a_name_cannot_leave_the_installed_mission)
{
    Error error;
    g_autoptr(GBytes) inside = media_read(NULL, "art/monk.png", &error);
    ck_assert_ptr_nonnull(inside);
    ck_assert_ptr_null(media_read(NULL, "../base/art/monk.png", &error));
}
END_TEST

static Audio *open_audio(const char *driver)
{
    g_setenv("SDL_AUDIODRIVER", driver, true);
    return audio_create();
}

START_TEST(near_sounds_play_and_missing_ones_get_one_log_line)
{
    Audio *audio = open_audio("dummy");
    int lines = 0;
    log_redirect(count_line, &lines);
    audio_play_at(audio, "bell", 30, 0);
    for (int i = 0; i < 3; i++) audio_play(audio, "nothing");
    ck_assert_int_eq(Mix_Playing(-1), 0);
    audio_play_at(audio, "bell", 10, 0);
    ck_assert_ptr_nonnull(Mix_GetChunk(0));
    ck_assert(Mix_Volume(0, -1) > 0 && Mix_Volume(0, -1) < MIX_MAX_VOLUME);

    audio_loop(audio, LOOP_MUSIC, "music/inn");
    audio_update(audio);
    ck_assert_int_eq(lines, 1);
    audio_loop(audio, LOOP_AMBIENCE, "nothing");
    for (int i = 0; i < 3; i++) audio_update(audio);
    ck_assert_int_eq(lines, 2);
    log_redirect(NULL, NULL);
    audio_destroy(audio);
    SDL_Quit();
}
END_TEST

START_TEST(no_audio_driver_is_told_once_and_is_no_error)
{
    int lines = 0;
    log_redirect(count_line, &lines);
    Audio *audio = open_audio("absent");
    audio_loop(audio, LOOP_MUSIC, "music/inn");
    audio_update(audio);
    audio_play(audio, "bell");
    ck_assert_int_eq(lines, 1);
    log_redirect(NULL, NULL);
    audio_destroy(audio);
    SDL_Quit();
}
END_TEST

SUITE(a_frame_that_lies_across_textures_is_drawn_whole, sheets_joined_by_a_plus_are_laid_over_one_another,
      a_missing_picture_gets_a_stand_in_and_one_log_line, a_name_cannot_leave_the_installed_mission,
      near_sounds_play_and_missing_ones_get_one_log_line, no_audio_driver_is_told_once_and_is_no_error)
