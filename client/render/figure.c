#include "client/render/figure.h"

/* In pixels: from a frame's bottom edge up to the entity's position, and from there up to a missile. */
enum { FOOT_MARGIN = 4, MISSILE_HEIGHT = 8 };

static const double SHOWS_THROUGH = 0.6;

/* Rounds of a walk: a round is a step with each foot. */
static const double ROUNDS_PER_CELL = 0.475;

/* An attack's frames are in four equal parts: winding up, poised, striking and recovering. */
static const double WINDING_UP = 0, POISED = 0.25, STRIKING = 0.5, RECOVERING = 0.75, NOT_ATTACKING = -1;

/* Seconds. */
static const double FLASH = 0.11, FORESIGHT = 0.6, HOLD = 0.06, HURT_HOLD = 0.12, DRAG_HALF_LIFE = 0.025;
static const double POISED_AFTER = 0.15, STRIKE_ENDS = 0.15, SWING_ENDS = 0.28, LAUNCH = 0.3;

static bool is_prop(const Figure *figure)
{
    return g_str_has_prefix(figure->entity.info.sprite, "props/");
}

static bool is_swing(Pose pose)
{
    return pose == POSE_ATTACK || pose == POSE_CAST;
}

static void set_pose(Figure *figure, Pose pose, double seconds)
{
    /* A player's charge is one long wind-up, told in parts. */
    bool goes_on = pose == POSE_WINDUP && figure->pose == pose && figure->entity.info.kind == KIND_PLAYER;
    if (!goes_on) figure->pose_age = 0;
    figure->pose = pose;
    figure->pose_lasts = seconds > 0 ? figure->pose_age + seconds : 0;
}

static void begin_pose(Figure *figure, Pose pose)
{
    if (pose == POSE_HURT) {
        figure->flash = FLASH;
        figure->hold = HURT_HOLD;
    }
    if (figure->foreseeing > 0 && (pose == POSE_ATTACK || pose == POSE_WINDUP || pose == POSE_DODGE))
        pose = POSE_STAND;
    /* A swing is always seen to its end, however briefly the server held it. */
    if (pose != POSE_STAND || !(is_swing(figure->pose) || figure->pose_lasts > 0)) set_pose(figure, pose, 0);
}

/* Where it is drawn: nobody's own steps are held up, but anyone else's place is, and then catches up. */
static Point drag_behind(Figure *figure, const ReplicaEntity *entity, double seconds)
{
    Pixel *drag = &figure->drag;
    Point shown = figure->entity.at;
    double left = exp2(-seconds / DRAG_HALF_LIFE);
    if (figure->hold > 0 && !entity->own)
        *drag = (Pixel){shown.x - entity->at.x, shown.y - entity->at.y};
    else
        *drag = (Pixel){drag->x * left, drag->y * left};
    return (Point){entity->at.x + (int32_t)drag->x, entity->at.y + (int32_t)drag->y};
}

void figure_update(Figure *figure, const ReplicaEntity *entity, double seconds, Effects *effects)
{
    const ReplicaEntity *before = &figure->entity;
    bool is_new = !before->info.id;
    if (is_new) *figure = (Figure){.entity = *entity, .pose = entity->pose, .old_health = entity->health};

    figure->stepped = figure_footfalls(entity) == figure_footfalls(before) + 1;
    guise_update(&figure->guise, &entity->info, is_new ? INFINITY : seconds);
    figure->pose_age += MAX(0, seconds - figure->hold);
    figure->hold = MAX(0, figure->hold - seconds);
    figure->foreseeing = MAX(0, figure->foreseeing - seconds);
    figure->flash = MAX(0, figure->flash - seconds);
    if (figure->pose_lasts > 0 && figure->pose_age > figure->pose_lasts) set_pose(figure, POSE_STAND, 0);
    if (entity->pose != before->pose || entity->pose_seconds < before->pose_seconds)
        begin_pose(figure, entity->pose);

    if (entity->health < before->health) {
        figure->flash = FLASH;
        figure_jolt(figure, HOLD, effects);
    }
    if (figure->pose == POSE_DODGE && entity->moving)
        effects_spray(effects, (Spray){.at = entity->at,
                                       .height = 0,
                                       .colour = {0xe6, 0xdc, 0xc4, 0xb0},
                                       .count = 1,
                                       .speed = 14,
                                       .gravity = -20});
    figure->old_health = MAX(entity->health, figure->old_health - (figure->flash > 0 ? 0 : 0.6 * seconds));
    Point at = drag_behind(figure, entity, seconds);
    figure->entity = *entity;
    figure->entity.at = at;
    effects_follow(effects, entity->info.name, at);
}

void figure_foresee(Figure *figure, Pose pose, double seconds)
{
    set_pose(figure, pose, seconds);
    figure->foreseeing = FORESIGHT;
}

void figure_jolt(Figure *figure, double seconds, Effects *effects)
{
    figure->hold = MAX(figure->hold, seconds);
    effects_spray(effects, (Spray){.at = figure->entity.at,
                                   .height = MISSILE_HEIGHT,
                                   .colour = {0xff, 0xe9, 0xa8, 0xff},
                                   .count = 6,
                                   .speed = 60,
                                   .gravity = 160});
}

/* `name` does not start with `word`. */
static bool has_word(const char *name, const char *word)
{
    for (const char *found = strstr(name, word); found; found = strstr(found + 1, word))
        if (!g_ascii_isalpha(found[-1]) && !g_ascii_isalpha(found[strlen(word)])) return true;
    return false;
}

bool figure_is_flat(const Figure *figure)
{
    const char *sprite = figure->entity.info.sprite;
    return is_prop(figure) && (has_word(sprite, "plate") || has_word(sprite, "flat"));
}

int64_t figure_footfalls(const ReplicaEntity *entity)
{
    return (int64_t)(2 * entity->walked * ROUNDS_PER_CELL + 0.5);
}

bool figure_treads(const Figure *figure, Pictures *pictures)
{
    const ReplicaEntity *it = &figure->entity;
    if (!figure->stepped || it->pose != POSE_STAND || !*it->info.sprite || is_prop(figure) ||
        it->info.kind == KIND_PROJECTILE || it->info.sheerness)
        return false;
    const Picture *sheet = pictures_get(pictures, it->info.sprite);
    return sheet->body.y + sheet->body.h >= sheet->sheet.height - FOOT_MARGIN;
}

int figure_height(const Figure *figure, Pictures *pictures)
{
    if (!*figure->entity.info.sprite) return MISSILE_HEIGHT;
    const Picture *sheet = pictures_get(pictures, figure->entity.info.sprite);
    return sheet->sheet.height - FOOT_MARGIN - sheet->body.y;
}

Pixel figure_size(const Figure *figure, Pictures *pictures)
{
    if (!*figure->entity.info.sprite) return (Pixel){0};
    return (Pixel){pictures_get(pictures, figure->entity.info.sprite)->body.w,
                   figure_height(figure, pictures)};
}

/* A missile comes into view a moment before it is seen to move, and would hang on whoever loosed it. */
static bool is_unseen(const Figure *figure)
{
    const ReplicaEntity *it = &figure->entity;
    return !*it->info.sprite ||
           (it->info.kind == KIND_PROJECTILE && !it->moving && it->pose_seconds < LAUNCH);
}

void figure_draw_shadow(const Figure *figure, const Canvas *canvas)
{
    bool missile = figure->entity.info.kind == KIND_PROJECTILE;
    if (is_unseen(figure) || (is_prop(figure) && !missile) || figure->guise.sheerness > 0.5) return;
    const Picture *shadow = pictures_get(canvas->pictures, "ui/shadow");
    const Picture *sheet = pictures_get(canvas->pictures, figure->entity.info.sprite);
    /* Other tools' frames leave room round the figure. */
    int body = sheet->laid_out ? sheet->body.w : sheet->sheet.width;
    int width = missile ? shadow->width / 2 : MAX(shadow->width, body * 2 / 3),
        height = shadow->height * width / shadow->width;
    SDL_Point at = canvas_place(canvas, figure->entity.at);
    picture_draw(canvas->renderer, shadow, NULL,
                 (SDL_Rect){at.x - width / 2, at.y + 2 - height / 2, width, height}, (Brush){0});
}

/* From 0 to 1. */
static double attack_progress(const Figure *figure)
{
    double age = figure->pose_age;
    if (is_prop(figure)) return NOT_ATTACKING;
    if (figure->pose == POSE_WINDUP && figure->entity.moving && figure->entity.info.kind == KIND_PLAYER)
        return NOT_ATTACKING;
    if (figure->pose == POSE_WINDUP) return age < POISED_AFTER ? WINDING_UP : POISED;
    if (!is_swing(figure->pose) || age >= SWING_ENDS) return NOT_ATTACKING;
    if (age < STRIKE_ENDS) return STRIKING + (RECOVERING - STRIKING) * age / STRIKE_ENDS;
    return RECOVERING + (1 - RECOVERING) * (age - STRIKE_ENDS) / (SWING_ENDS - STRIKE_ENDS);
}

/* From the figure's own sheet, or else from the one named NAME_attack. False when neither has an attack. */
static bool show_attack(Appearance *look, const Figure *figure, const Canvas *canvas, Direction facing)
{
    if (!sheet_clip(&look->sheet->sheet, MOTION_ATTACK, facing).count) {
        const Picture *apart = pictures_variant(canvas->pictures, figure->entity.info.sprite, "_attack");
        if (apart) *look = (Appearance){apart, "_attack"};
    }
    const Sheet *sheet = &look->sheet->sheet;
    Motion motion = figure->pose == POSE_CAST && sheet_clip(sheet, MOTION_CAST, facing).count ? MOTION_CAST
                    : sheet_clip(sheet, MOTION_ATTACK, facing).count                          ? MOTION_ATTACK
                                                                                              : MOTION_WALK;
    if (motion == MOTION_WALK && !*look->suffix) return false;
    look->cel = picture_cel(look->sheet, motion, facing, attack_progress(figure));
    return true;
}

static Cel walk_or_stand(const Figure *figure, const Canvas *canvas, const Picture *sheet, Direction facing)
{
    if (figure->pose == POSE_DOWN && !is_prop(figure)) return picture_cel(sheet, MOTION_IDLE, DIR_S, 0);
    if (figure->entity.moving && !is_prop(figure))
        return picture_cel(sheet, MOTION_WALK, facing, figure->entity.walked * ROUNDS_PER_CELL);
    if (guise_is_still(&figure->guise)) return picture_cel(sheet, MOTION_IDLE, facing, 0);
    /* A row of torches is out of step. */
    double rounds =
        canvas->clock / clip_length(&sheet->sheet, sheet_clip(&sheet->sheet, MOTION_IDLE, facing));
    return picture_cel(sheet, MOTION_IDLE, facing, rounds + figure->entity.info.id % 4 / 4.0);
}

static Appearance choose_appearance(const Figure *figure, const Canvas *canvas)
{
    Direction facing = projection_to_screen(canvas->projection, figure->entity.facing);
    Appearance look = {pictures_get(canvas->pictures, figure->entity.info.sprite), ""};
    SDL_Point at = canvas_place(canvas, figure->entity.at);
    double attack = attack_progress(figure);
    if (attack < 0 || !show_attack(&look, figure, canvas, facing)) {
        /* With no frames for it, a strike is a lunge. */
        Cell lunge = direction_offset(attack >= STRIKING && attack < RECOVERING ? facing : DIR_NONE);
        at = (SDL_Point){at.x + 3 * lunge.x, at.y + 3 * lunge.y};
        look.cel = walk_or_stand(figure, canvas, look.sheet, facing);
    }
    int width = look.sheet->sheet.width, height = look.sheet->sheet.height;
    look.box = (SDL_Rect){at.x - width / 2, at.y + FOOT_MARGIN - height, width, height};

    if (figure->pose == POSE_WINDUP && figure->entity.info.kind != KIND_PLAYER)
        look.box.x += (int)(figure->pose_age * 24) & 1;
    if (figure->pose == POSE_HURT) look.box.x += (int)lround(1.4 * sin(figure->pose_age * 11));
    if (figure->hold > 0 && !is_swing(figure->pose)) look.box.x += (int)(figure->hold * 60) & 1 ? 1 : -1;
    if (figure->entity.info.kind == KIND_PROJECTILE) look.box.y = at.y - MISSILE_HEIGHT - height / 2;
    if (g_str_has_prefix(figure->entity.info.sprite, "props/arrow"))
        look.angle = canvas_angle(canvas, figure->entity.facing);
    if (figure->pose == POSE_DOWN && !is_prop(figure)) {
        look.box.y = at.y - height / 2 - 2;
        look.angle = 90;
    }
    return look;
}

static void draw_tint(const Figure *figure, const Canvas *canvas, const Appearance *look, SDL_Color colour)
{
    const Picture *white = pictures_silhouette(canvas->pictures, figure->entity.info.sprite, look->suffix);
    if (white) picture_draw_cel(canvas->renderer, white, look->cel, look->box, (Brush){&colour, look->angle});
}

/* A red rim that warns of a blow. It is steady, so it stays when flashes are switched off. */
static void draw_rim(const Figure *figure, const Canvas *canvas, Appearance look)
{
    SDL_Rect box = look.box;
    for (Direction side = DIR_N; side < DIR_NONE; side += 2) {
        look.box.x = box.x + direction_offset(side).x;
        look.box.y = box.y + direction_offset(side).y;
        draw_tint(figure, canvas, &look, (SDL_Color){0xff, 0x50, 0x38, 0xff});
    }
}

void figure_draw(const Figure *figure, const Canvas *canvas)
{
    if (is_unseen(figure)) return;
    Appearance look = choose_appearance(figure, canvas);
    if (figure->pose == POSE_WINDUP && figure->entity.info.kind == KIND_MONSTER)
        draw_rim(figure, canvas, look);
    acting_draw(&figure->entity, &figure->guise, canvas, look);

    if (figure->flash > 0 && canvas->flashes)
        draw_tint(figure, canvas, &look, (SDL_Color){0xff, 0xff, 0xff, 0xe0});
    else if (figure->pose == POSE_DODGE)
        draw_tint(figure, canvas, &look, (SDL_Color){0xc8, 0xf0, 0xff, 0x70});
    else if (figure->pose == POSE_DOWN)
        draw_tint(figure, canvas, &look, (SDL_Color){0x33, 0x2b, 0x45, 0x60});
}

void figure_show_through(const Figure *figure, const Canvas *canvas)
{
    if (!*figure->entity.info.sprite) return;
    Guise faint = figure->guise;
    faint.sheerness = 1 - (1 - faint.sheerness) * SHOWS_THROUGH;
    acting_draw(&figure->entity, &faint, canvas, choose_appearance(figure, canvas));
}
