#include "server/plan/quests.h"

#include "common/base/each.h"

GArray *quests_read(Probe *probe)
{
    StoryStage *stage = &probe->stage;
    GArray *quests = g_array_new(FALSE, FALSE, sizeof(StoryQuest));
    size_t i;
    guint mains = 0;
    json_t *each;
    json_array_foreach (json_object_get(stage->story, "quests"), i, each) {
        StoryQuest quest = {json_string_value(json_object_get(each, "id")),
                            json_string_value(json_object_get(each, "title")),
                            json_string_value(json_object_get(each, "failed")),
                            json_object_get(each, "steps"),
                            json_object_get(each, "targets"),
                            json_is_true(json_object_get(each, "main")),
                            json_is_true(json_object_get(each, "missable"))};
        quest.aspect =
            aspect_find(stage->lexicon, ASPECT_STORED, FACT_VARIABLE, stage->game->world->facts->name,
                        json_string_value(json_object_get(each, "variable")))
                ->id;
        guint place = quest.main ? mains++ : quests->len;
        g_array_insert_val(quests, place, quest);
    }
    return quests;
}

QuestStanding quest_standing(const StoryQuest *quest, const Lexicon *lexicon, Code code)
{
    const char *step = value_string_or(code_value(lexicon, code), "");
    if (!code) return QUEST_UNSTARTED;
    return g_str_equal(step, "done")               ? QUEST_DONE
           : g_str_has_prefix(step, quest->failed) ? QUEST_FAILED
                                                   : QUEST_UNDER_WAY;
}

int quest_progress(const StoryQuest *quest, const Lexicon *lexicon, Code code)
{
    const char *step = value_string_or(code_value(lexicon, code), "");
    for (size_t i = 0; code && i < json_array_size(quest->steps); i++)
        if (g_str_equal(step, json_string_value(json_array_get(quest->steps, i)))) return (int)i + 1;
    return g_str_equal(step, "done") ? (int)json_array_size(quest->steps) + 1 : 0;
}

const StoryQuest *quest_of_aspect(const GArray *quests, AspectId aspect)
{
    FOR_EACH_VALUE (StoryQuest, quest, quests)
        if (quest->aspect == aspect) return quest;
    return NULL;
}
