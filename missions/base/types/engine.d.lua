---@meta
-- What the server itself gives to scripts. base builds the rules on this and nothing else.
-- Positions are in cells and times in seconds. Calls marked "Waits" are errors in hooks, triggers and observers.

---@alias Direction "n"|"ne"|"e"|"se"|"s"|"sw"|"w"|"nw"
---@alias ObjectState "hidden"|"normal"|"blocker"
---@alias Pose "stand"|"windup"|"attack"|"cast"|"hurt"|"dodge"|"down"|"talk"|"kneel"|"hop"|"shake"|"nod"
---@alias EntityKind "player"|"object"|"monster"|"companion"|"projectile"|"loot"
---@alias Vars table<string, boolean|number|string> Saved. Works with `pairs`.
---@alias Speaker Object|Player|string|nil

---A string, or a template and its values: `{ "Hello, {name}", name = player.name }`. A value is a number, a
---string (shown as it is) or a table (text again, and so translated). A second string is the plural, which
---`count` chooses: `{ "One apple", "{count} apples", count = n }`.
---@alias Text string|table

---The scripts that maps name. An object's gets `(self, player)`, and a map's `(map, player)`. It may return
---the name of its next entry, or `false` for none ever again.
---@type table<string, fun(self: any, player: any): string|false|nil>
scripts = {}

---Runs a Lua file of the mission or its mods, and gives what that returns.
---@param path string
---@return any
function exec(path) end

---Waits. At least one tick passes.
---@param seconds number
function wait(seconds) end

---The world's clock, which is saved, and stands still while no server runs.
---@return number seconds
function now() end

---From 0 up to 1; or with `n` a whole number from 1 to n, and with both from n to `high`.
---@param n? integer
---@param high? integer
---@return number
function random(n, high) end

---Commits the scene so far. Does nothing outside a scene.
---@param next? string should the scene get no further: the next entry, or with no object the scene that is owed
function checkpoint(next) end

---Runs `scripts[name](object, player)` as a scene once the player is free. From inside a scene, only once
---that has committed. If the caller also writes lasting state, it is owed until it commits, through restarts too.
---@param name string
---@param player Player
---@param options? { party?: boolean|"all", object?: Object } the object counts as busy from now until the scene ends
function startScene(name, player, options) end

---Runs `scripts[name](player)` as a task after that long on the world's clock, counted from the scene's commit. It is
---saved until the task returns, and gets nil if the player is away. It replaces any for the same name and player.
---@param name string
---@param seconds number
---@param player? Player
function schedule(name, seconds, player) end

---@param name string
---@param player? Player
function unschedule(name, player) end

---@param name string
---@param player? Player
---@return number? seconds left; 0 while its task runs, and nil when it is not scheduled
function scheduled(name, player) end

---Only in a scene. Runs `action` beside the scene's own script, as part of it, until either ends. It cannot speak.
---@param action function
function branchScene(action) end

---Only in a scene. While on, each of its waits and walks takes one tick, and `say` shows nothing. Questions are asked.
---@param on boolean
function hurryScene(on) end

---@class UnsavedOptions
---@field temporary? boolean losing it at a restart is meant, so a scene that writes lasting state may leave it running
---@field upkeep? boolean it only keeps things in step with lasting state, so no scene refuses it or rolls it back

---@class TaskOptions: UnsavedOptions
---@field during? fun(): boolean asked when lasting state changes; once it gives false the task ends where it waits

---@class ObserverOptions: UnsavedOptions
---@field clock? boolean if it calls `now`, it runs again each second

---Runs a function that may wait, apart from any scene, starting in this tick or the next. It is not saved.
---@param action function
---@param options? TaskOptions
function startTask(action, options) end

---Calls `action` if the running scene is rolled back before it next commits. With `what`, the scene leaves something
---running that cannot be saved, and is refused with that advice if it writes lasting state.
---@param action function
---@param what? string such as "a trigger"
---@param advice? string what to write instead
---@return fun(): boolean cancel which tells whether the caller's own scene would have called `action`
function onRollback(action, what, advice) end

---Runs `action` soon, and again after each tick in which a variable, item or state that it read has changed.
---It sees only what is committed.
---@param action fun()
---@param options? ObserverOptions
function observe(action, options) end

---Calls `action`, which sees the latest values, without the running scene coming to depend on what it reads.
---@param action function
---@return any ...
function peek(action, ...) end

---Calls `action`, which cannot wait. An error or endless loop in it is logged, and ends only that call.
---@param action function
---@return boolean ok
---@return any ...
function protect(action, ...) end

---True while the caller runs as part of a scene.
---@return boolean inScene
---@return boolean isParty
---@return integer? number which no other scene has
function inScene() end

---Raises `unknown KIND "WORD" (did you mean "…"?)`, blaming the caller `level` calls up (default 1).
---@param kind string
---@param word any
---@param known table whose keys are the right names
---@param level? integer 0 leaves out the file and line
function errorUnknown(kind, word, known, level) end

---"file:line" of the caller `level` calls up (default 1), to name a definition in a later error.
---@param level? integer
---@return string
function where(level) end

---Ends this mission and starts another, with every character. From a scene, once that has committed.
---@param name string an installed mission, or a folder beside this one
function loadMission(name) end

---@param name string
---@param functions table<string, fun(parent: function, ...): any>
function definePackage(name, functions) end

---@param name string
function activatePackage(name) end

---@param name string
function deactivatePackage(name) end

---@class ConsoleCommand
---@field run fun(...: string): any given the arguments; what it prints and returns is the reply
---@field arguments? string such as "NAME [REASON...]": brackets make one optional, and dots make the last free text
---@field help? string
---@field readOnly? boolean it only looks, so a read-only admin may use it

---@param name string
---@param command ConsoleCommand
function defineConsoleCommand(name, command) end

-- Handles are tables. Methods can be added to their classes, and fields to one handle; neither is saved.
-- Reading a field that was never set is an error, so give yours a default in the class, or use rawget.

---Counts of items, by id. It checks no id: `player:give` and its kin do.
---@class Bag
Bag = {}

---@param item string
---@param count integer
function Bag:add(item, count) end

---@param item string
---@param count integer
---@return boolean taken false, taking nothing, when short
function Bag:take(item, count) end

---@param item string
---@return integer
function Bag:count(item) end

---@param item string
---@return integer count how many a party scene has taken, and not yet committed
function Bag:reserved(item) end

---@return table<string, integer>
function Bag:contents() end

---For an observer of a large bag: what may have changed since the call that gave `mark`.
---@param mark? integer
---@return string[]? items nil when it cannot tell, as without a mark: use `contents`
---@return integer mark
function Bag:changedSince(mark) end

---@class World
---@field mission string
---@field start string the name of the map on which the mission starts
---@field vars Vars
---@field bag Bag
World = {}

---@type World
world = {}

---Adds to a variable without reading it, so that overlapping scenes all count.
---@param name string
---@param amount number
function World:add(name, amount) end

---@return Player[] players those in the game, in order of joining, and any who have dropped out of the running scene
function World:players() end

---@param name string
---@return Player? player nil unless in the game
function World:player(name) end

---Those who are away still have their `name`, `vars` and `bag`, and inside `onMigrate` they can be warped.
---@return Player[] characters all that the save has
function World:characters() end

---@param map string|Map the one that it comes from, or the one that it is on
---@param name string
---@return Object object an unknown name is an error
function World:object(map, name) end

---@param name string
---@return Map
function World:map(name) end

---@return Map[]
function World:maps() end

---Multiplies the range of every `chase` for a while; 0 stops all chasing. Saved.
---@param factor number
---@param seconds number
function World:setChase(factor, seconds) end

---@return number factor
function World:chaseFactor() end

---Sets a panel for every client, present and to come.
---@param panel string
---@param contents table?
function World:show(panel, contents) end

---Sets one field of a panel. nil removes it.
---@param panel string
---@param key string
---@param contents any
---@return integer fields how many the panel then has
function World:showField(panel, key, contents) end

---In a panel that is a list, puts `rows` in place of `count` rows.
---@param panel string
---@param first integer counted from 1
---@param count integer
---@param rows any[]
---@return integer rows how many the panel then has
function World:showRows(panel, first, count, rows) end

---@class Map
---@field name string
---@field source string the file that it comes from
---@field properties table<string, boolean|number|string> names are in lower case
Map = {}

---@return Player[]
function Map:players() end

---@return Object[] objects sorted by name
function Map:objects() end

---@param name string
---@return Object? object one that is on this map now
function Map:find(name) end

---Who is within `radius`, nearest first. Objects that nobody can see are left out.
---@param x number
---@param y number
---@param radius number
---@param kind? EntityKind
---@return (Player|Object)[]
function Map:near(x, y, radius, kind) end

---True for a wall, or a cell in which a blocker stands.
---@param x number
---@param y number
---@return boolean blocked
---@return boolean wall
function Map:isBlocked(x, y) end

---The property `ground` of the uppermost tile there that has one, or of its layer.
---@param x number
---@param y number
---@return string?
function Map:groundAt(x, y) end

---How fast the current there carries, in cells a second. Both are 0 where there is none.
---@param x number
---@param y number
---@return number dx
---@return number dy
function Map:currentAt(x, y) end

---True when no wall lies on the line between two points.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return boolean
function Map:canSee(x1, y1, x2, y2) end

---@param name? string "start" by default
---@return number x
---@return number y
function Map:spawnPoint(name) end

---@return string[] names
function Map:spawnPoints() end

---@return integer left 0 unless the map is infinite
---@return integer top
---@return integer width in cells
---@return integer height
function Map:bounds() end

---@param layer string
---@param x number
---@param y number
---@return integer gid 0 for none
function Map:tile(layer, x, y) end

---Shown at once, saved with the scene, and put back if that is rolled back.
---@param layer string
---@param x number
---@param y number
---@param gid integer
function Map:setTile(layer, x, y, gid) end

---Makes an event object from the properties that one has in Tiled, with `x`, `y` and perhaps `name`. It is
---saved unless `temporary`. It may have the name of an object that has been removed.
---@param properties table<string, boolean|number|string>
---@return Object
function Map:spawn(properties) end

---Sends a cue to everyone who looks at this map; when it has `x` and `y`, to those who can see that spot.
---@param cue string
---@param details table
function Map:cue(cue, details) end

---What players and objects have in common. On one that is gone, calls that would change it do nothing.
---@class Entity
---@field name string
---@field vars Vars
Entity = {}

---@return boolean exists false for a removed object, or a player who has left
function Entity:exists() end

---@param seenBy? Player as that player sees it, allowing for up to 0.3 s of their lag
---@return number x
---@return number y
---@return string map
function Entity:position(seenBy) end

---@return Map
function Entity:map() end

---@return Direction
---@return number dx a step of length 1 that way
---@return number dy
function Entity:facing() end

---@param toward Direction|Entity
function Entity:face(toward) end

---Waits. Finds its own way, and always ends.
---@param x number
---@param y number
---@return boolean arrived
function Entity:walkTo(x, y) end

---Waits. Goes in a straight line, over walls and blockers, and may end among them.
---@param x number
---@param y number
---@param cellsPerSecond number
---@return boolean arrived false if something else has moved or stopped it
function Entity:flyTo(x, y, cellsPerSecond) end

---Jumps to a point of the same map.
---@param x number
---@param y number
function Entity:place(x, y) end

---Slides it by that many cells, over at most two seconds, in place of walking.
---@param dx number
---@param dy number
---@param seconds number
function Entity:push(dx, dy, seconds) end

---Follows a line on its map as far as it could walk along it. Monsters and companions are no obstacle.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number? cells how far the line gets; nil when nothing stops it
---@return Object? blocker what stops it, unless that is a wall
function Entity:trace(x1, y1, x2, y2) end

---@param cellsPerSecond number a player starts at 4.5 and an object at 2.5
function Entity:setSpeed(cellsPerSecond) end

---Not saved: derive it from what is, in an observer.
---@param sprite string "" for none
function Entity:setSprite(sprite) end

---Not saved. It changes over most of a second on screen.
---@param colour? string "#rrggbb", the one hue that it is drawn in; nil for its own colours
---@param opacity? number from 0 to 1
function Entity:setTint(colour, opacity) end

---@param pose Pose
---@param seconds? number until the next pose when left out
function Entity:setPose(pose, seconds) end

---@param fraction number what its health bar shows
function Entity:setHealth(fraction) end

---True while a scene holds it or is about it, and while a player waits their turn at a touch event.
---@return boolean
function Entity:isBusy() end

---As `startTask`, ending with the entity. An object's runs only while somebody is on its map.
---@param action fun(self: any)
---@param options? TaskOptions
function Entity:startTask(action, options) end

---As `observe`, ending with the entity. A player's sees what their scene sees, and so may not write.
---@param action fun(self: any)
---@param options? ObserverOptions
function Entity:observe(action, options) end

---A character. Each entry into the game gets a new handle; an old one still reaches its bag and variables.
---@class Player: Entity
---@field bag Bag
---@field client Client
Player = {}

---Waits. Only in a scene.
---@param speaker Speaker an object shows its `title` property, or else its name, and its sprite's portrait
---@param text Text
---@param options? { face?: string } the speaker's expression
function Player:say(speaker, text, options) end

---Waits. Only in a scene.
---@param speaker Speaker
---@param text Text
---@param choices Text[]
---@param options? { cancel?: integer, face?: string } the choice that Esc takes
---@return integer? choice nil only if the scene has gone on without this player
function Player:ask(speaker, text, choices, options) end

---@param text Text
function Player:notify(text) end

---@param id string
---@return boolean first true the first time for this character
function Player:once(id) end

---Never waits. A scene's own players go at once, and anyone else when it commits.
---@param map string|Map
---@param spawn? string|number a spawn's name, or x
---@param y? number
function Player:warp(map, spawn, y) end

---Runs their map's `onEscape`.
---@return boolean started
function Player:escape() end

---@return boolean
function Player:inPartyScene() end

---@return boolean member true when they are in the scene that is calling, or have dropped out of it
function Player:inThisScene() end

---Has a story scene wait for them, as `base` does during a fight. It waits 15 s at most.
---@param seconds number from now; 0 ends it
function Player:setEngaged(seconds) end

---@param rooted boolean while true they can neither walk nor use anything
function Player:setRooted(rooted) end

---Keeps them to these grounds, walls or not, as a boat keeps to "water". "open" is all that is no wall, and is
---what none means. It is saved with their character.
---@param ... string
function Player:setGrounds(...) end

---How late they see the world, with the time that their answer takes to come back.
---@return number seconds up to 0.3
function Player:lag() end

---Has the dodge button slide them the way that they walk or face, which their window shows at once. Not saved.
---@param cells number
---@param seconds number up to 2; 0 for no dash
---@param cooldown number seconds from one to the next, up to 8
function Player:setDash(cells, seconds, cooldown) end

---Sets one of their panels. What has not changed is not sent again.
---@param panel string
---@param contents table?
function Player:show(panel, contents) end

---Sets one field of a panel. nil removes it.
---@param panel string
---@param key string
---@param contents any
---@return integer fields how many the panel then has
function Player:showField(panel, key, contents) end

---In a panel that is a list, puts `rows` in place of `count` rows.
---@param panel string
---@param first integer counted from 1
---@param count integer
---@param rows any[]
---@return integer rows how many the panel then has
function Player:showRows(panel, first, count, rows) end

---@param cue string
---@param details table
function Player:cue(cue, details) end

---What `hud`, `page` and `menu` are built on. It keeps nothing for a player who reconnects.
---@param slot string "menu", "hud.ID" or "page.ID"
---@param view Element|CheckedView|nil
function Player:showView(slot, view) end

---Waits. Only in a scene. What `menu` and `input` are built on.
---@param view Element
---@param answers? (string|integer)[] for a solver to type
---@return string? choice
---@return table<string, string|integer> values
---@return string? list
function Player:askView(view, answers) end

---Runs their observers and views again, for a change that is not in lasting state.
function Player:refresh() end

---@class CheckedView

---Raises the error that showing it would. `showView` takes the result, and need not read the view again.
---@param slot string
---@param view Element
---@return CheckedView
function checkView(slot, view) end

---@class Object: Entity
---@field properties table<string, boolean|number|string> names are in lower case
---@field source string the file and line that it comes from
Object = {}

---@param state ObjectState
---@param player? Player whose, with player scope; by default the scene's players', or else everybody's
function Object:setState(state, player) end

---@param player? Player
---@return ObjectState
function Object:state(player) end

---@return string|false|nil entry nil while it is still the one in the map
function Object:entry() end

---@param entry string|false|nil
function Object:setEntry(entry) end

---@return boolean awake neither hidden, vanished nor paused
---@return boolean visible
function Object:isAwake() end

---@return number x where the map has it, it was spawned, or it came onto another map
---@return number y
function Object:home() end

---Starts walking to a point nearby, without waiting.
---@param x number
---@param y number
function Object:headTo(x, y) end

---Starts walking to where `target` is now, without waiting, and stops within `distance` of it.
---@param target Entity
---@param distance number
function Object:approach(target, distance) end

---Moves it to any map. Saved.
---@param map string|Map
---@param spawn? string|number a spawn's name, or x
---@param y? number
function Object:warp(map, spawn, y) end

---Keeps `distance` behind on the player's trail, through doors too, until it is moved or told to stop. Saved. While
---they are away it goes with someone else.
---@param leader Player
---@param distance number up to 7
function Object:follow(leader, distance) end

function Object:stop() end

---@return boolean
function Object:isWalking() end

---@return boolean
function Object:isFollowing() end

---Waits a moment, during which it goes for the nearest player within `range`.
---@param range number
---@return Player? quarry
function Object:chase(range) end

---@param seconds number seen, but asleep
function Object:pause(seconds) end

---@param seconds number
function Object:vanish(seconds) end

---@param seconds number it comes back after that, once no camera shows its spot
function Object:vanishUntilUnseen(seconds) end

---@return (Player|Object)[] occupants the players, companions and `heavy` objects within its range
function Object:occupants() end

---For good.
function Object:remove() end

---@param kind EntityKind any but "player"
---@param boss? boolean
function Object:setKind(kind, boss) end

---From now on its place is not saved, so it starts at home.
function Object:forgetPlace() end

---Not saved.
---@param carried boolean whether currents take it along, as they do every player
function Object:setCarried(carried) end

---@param player Player the only one who sees it, or can set it off
function Object:showOnlyTo(player) end

---@class Party
---@field camera Camera
---@field starter Player
Party = {}

---Waits.
---@param speaker Speaker
---@param text Text
---@param options? { face?: string } the speaker's expression
function Party:say(speaker, text, options) end

---Waits. A vote, in which the starter breaks a tie.
---@param speaker Speaker
---@param text Text
---@param choices Text[]
---@param options? { cancel?: integer, face?: string, seconds?: number } the choice that Esc takes; how long it lasts
---@return integer choice if nobody answers, the scene is rolled back instead
function Party:ask(speaker, text, choices, options) end

---@return Player[] members those who have dropped out too, last
function Party:players() end

---What a scene does to a camera lasts until the scene ends.
---@class Camera
Camera = {}

---Waits, when given a time.
---@param x number
---@param y number
---@param seconds? number
---@param map? string|Map
function Camera:moveTo(x, y, seconds, map) end

---@param target Entity
function Camera:attach(target) end

---Back to following the player.
function Camera:reset() end

---@param seconds number
---@param strength? number about 1
function Camera:shake(seconds, strength) end

---To black. Waits, where the caller can.
---@param seconds? number
function Camera:fadeOut(seconds) end

---Waits, where the caller can.
---@param seconds? number
function Camera:fadeIn(seconds) end

---@class Client
---@field name string
---@field role string as the client asked at joining: perhaps empty or unknown
---@field look string likewise
---@field admin boolean changes as soon as their rights do
---@field spectator boolean true in onConnectRequest for someone who only wants to watch
---@field player Player? once spawned
---@field camera Camera? once spawned
Client = {}

---Where the character was saved, or else at the mission's start.
---@return Player
function Client:spawnPlayer() end

---@return Camera camera following the player
function Client:spawnCamera() end

-- Hooks. They cannot wait. A reload or a new mission loads the scripts afresh, and calls parseArgs, onStart and
-- onServerCreated again so that they can set themselves up; what those print and write then is dropped.

---@param args string[] what follows `--` on the command line
function parseArgs(args) end
function displayHelp() end
function onStart() end
function onServerCreated() end

---After a reload too.
function onMissionLoaded() end

---For players and spectators. An error refuses too.
---@param client Client
---@return Text|false|nil refusal
function onConnectRequest(client) end

---@param client Client
function onClientEnterGame(client) end

---@param client Client
function onClientLeaveGame(client) end
function onMissionEnded() end
function onServerDestroyed() end
function onExit() end

---For each of the maps' objects before `onMissionLoaded`, and inside `map:spawn`. After a reload too.
---@param object Object
function onObjectSpawned(object) end

---Inside `client:spawnPlayer`, and for everyone after a reload.
---@param player Player
function onPlayerSpawned(player) end

---After they spawn or jump: by a door, a warp, or the rollback of one.
---@param player Player
function onPlayerWarped(player) end

---Never while they are in a scene. A held attack comes with every input, up to twice a tick, and `release` when it
---comes up. `dash` follows a dodge that has set them sliding.
---@param player Player
---@param button "use"|"attack"|"dodge"|"skill1"|"skill2"|"skill3"|"skill4"|"release"|"dash"
function onPlayerButton(player, button) end

---What a client asks for. Trust none of it.
---@param client Client
---@param verb string
---@param subject string
---@param target string
---@param count integer
function onClientCommand(client, verb, subject, target, count) end

---A reply that the view in that slot allows.
---@param player Player
---@param slot string
---@param choice string? nil when they have closed it
---@param values table<string, string|integer>
---@param list string?
function onViewReply(player, slot, choice, values, list) end

---@param client Client
---@param text string
function onClientChat(client, text) end

---@param client Client
---@param x number
---@param y number
function onClientMarker(client, x, y) end

---Called only by `wayfare-server check`, after `onMissionLoaded`.
---@param report fun(severity: "error"|"warning", message: string)
---@param lacks fun(kind: string, name: string): string? says so when the mission has no such name
function onCheck(report, lacks) end

---Called once, after a backup, when the save is from an earlier version of the mission. It is all or nothing.
---@param from integer that version
function onMigrate(from) end

---Called after each `onMissionLoaded` of a game. `relocate` gives where someone who was saved at a point now stands.
---@param relocate fun(map: Map|string, x: number, y: number): number, number
function onSaveOpened(relocate) end

---Reports what the save names and the mission lacks, for the log, `status` and `check --save`.
---@param report fun(what: string, holder?: string, isError?: boolean)
function onCheckSave(report) end

---@return boolean migrating true inside `onMigrate`
function inMigration() end

---For `onMigrate`.
---@param old string
---@param new string|false false forgets it
function renameScript(old, new) end

---For `onMigrate`.
---@param old string
---@param new string|false false forgets all that is saved on it
function renameMap(old, new) end

---For `onMigrate`.
---@param map string
---@param old string
---@param new string|false false forgets it
---@param newMap? string when it has gone to another map too
function renameObject(map, old, new, newMap) end

---For `onMigrate`. Visits the text properties of saved spawned objects, but for those that name scripts.
---@param action fun(name: string, value: string): string? a string replaces the value
function reviseSpawned(action) end
