---@meta
-- What a bot script can call, for editors. Positions are in cells and times in seconds.

---@alias Direction "n"|"ne"|"e"|"se"|"s"|"sw"|"w"|"nw"
---@alias Pose "stand"|"windup"|"attack"|"cast"|"hurt"|"dodge"|"down"|"talk"

---@class JoinOptions
---@field password? string
---@field role? string
---@field look? string sprite sheets joined by "+"
---@field language? string such as "zh_CN"
---@field spectate? boolean
---@field claim? boolean asks the host for a character that another key has, and waits for the answer
---@field key? string a label for another identity than the home's; with --join only

---@class Me
---@field name string
---@field map string
---@field x number a spectator's is its camera's
---@field y number
---@field facing Direction
---@field pose Pose
---@field held boolean in a scene or the like
---@field stats table<string, number>
---@field level integer
---@field xp integer
---@field role string
---@field down boolean
---@field items table<string, integer>
---@field buffs table<string, integer> stacks
---@field equipment table<string, string> items by slot

---@class SeenEntity
---@field id integer
---@field name string
---@field x number
---@field y number
---@field facing Direction
---@field kind "player"|"object"|"monster"|"companion"|"projectile"|"loot"
---@field sprite string
---@field health number 0 to 1
---@field tint? string "#rrggbb"
---@field opacity number 0 to 1
---@field pose Pose
---@field blocker boolean
---@field usable boolean
---@field range integer
---@field boss boolean

---@class SeenDialogue
---@field speaker? string
---@field text string
---@field choices string[] empty for a plain line

---@class SeenLevel
---@field name string
---@field title? string
---@field left integer
---@field top integer
---@field width integer
---@field height integer
---@field doors {x: number, y: number, map: string, spawn: string}[]

---@class LinkReadings
---@field ticks integer inputs made
---@field corrections integer of the own position, by over an eighth of a cell
---@field snapshots integer
---@field bytes integer of snapshots
---@field roundTrip number as it is now
---@field delay number the most that others were drawn behind the newest snapshot
---@field topSpeed number of another player as drawn, in cells a second
---@field response number the longest from steering at rest to being drawn elsewhere

---@param name string
---@param options? JoinOptions
---@return Bot? bot
---@return string? why
function join(name, options) end

---@param seconds number
function wait(seconds) end

---@return number seconds since the start
function now() end

---@param line string
---@return string reply
function console(line) end

---@param line string
---@return string reply
---@return boolean ok
function tryConsole(line) end

---Kills the local server and starts it from its save. Every bot must join again.
function restart() end

---Cuts the simulated link from now, and returns at once.
---@param seconds number
function outage(seconds) end

---@alias MenuValues table<string, string|integer>

---@class SeenView
---@field title string?
---@field texts string[] in order
---@field choices string[] all that can be chosen without typing, in any tab
---@field fields string[] their ids
---@field byId table<string, table> elements, with their fields worked out
---@field root table the outermost element, with its `children`
---@field replies { [1]: string, [2]: MenuValues }[] for `reply`
---@field panel string
---@field revision integer

---@class Bot
---@field name string
---@field me fun(self: Bot): Me
---@field entities fun(self: Bot): SeenEntity[]
---@field dialogue fun(self: Bot): SeenDialogue?
---@field hud fun(self: Bot, id: string): SeenView?
---@field menu fun(self: Bot, values?: MenuValues): SeenView?
---@field page fun(self: Bot, id: string, values?: MenuValues): SeenView?
---@field choose fun(self: Bot, choice: string, values?: MenuValues, page?: string): boolean, string?
---@field enter fun(self: Bot, answer: string|integer): boolean, string?
---@field closeMenu fun(self: Bot): boolean, string?
---@field reply fun(self: Bot, panel: string, id: string, values?: MenuValues, revision?: integer): boolean, string?
---@field messages fun(self: Bot): string[] chat and notices since the last call
---@field cues fun(self: Bot): {name: string, data: table}[] since the last call
---@field panel fun(self: Bot, name: string): table?
---@field camera fun(self: Bot): {x: number, y: number}
---@field level fun(self: Bot): SeenLevel
---@field solid fun(self: Bot, x: number, y: number): boolean
---@field connected fun(self: Bot): boolean, string?
---@field link fun(self: Bot): LinkReadings since the last call
---@field walkTo fun(self: Bot, target: string|SeenEntity|number, y?: number): boolean, string?
---@field move fun(self: Bot, direction: Direction, seconds: number)
---@field face fun(self: Bot, direction: Direction) takes one step that way, unless it faces so already
---@field hold fun(self: Bot, direction?: Direction) does not wait
---@field press fun(self: Bot, button: "use"|"attack"|"dodge"|"skill1"|"skill2"|"skill3"|"skill4") does not wait
---@field aim fun(self: Bot, direction?: Direction) faces that way however it walks, as by the right stick
---@field holdAttack fun(self: Bot, down: boolean) does not wait
---@field interact fun(self: Bot)
---@field attack fun(self: Bot)
---@field dodge fun(self: Bot)
---@field answer fun(self: Bot, choice?: integer): boolean, string?
---@field cast fun(self: Bot, skill: string): boolean, string?
---@field use fun(self: Bot, item: string): boolean, string?
---@field equip fun(self: Bot, item: string): boolean, string?
---@field unequip fun(self: Bot, item: string): boolean, string?
---@field buy fun(self: Bot, item: string, count?: integer): boolean, string?
---@field sell fun(self: Bot, item: string, count?: integer): boolean, string?
---@field discard fun(self: Bot, item: string, count?: integer): boolean, string?
---@field give fun(self: Bot, name: string, item: string, count?: integer): boolean, string?
---@field command fun(self: Bot, verb: string, subject?: string, target?: string, count?: integer): boolean, string?
---@field chat fun(self: Bot, text: string): boolean, string?
---@field marker fun(self: Bot, x: number, y: number): boolean, string?
---@field follow fun(self: Bot, name: string): boolean, string?
---@field pause fun(self: Bot, on: boolean): boolean, string?
---@field leave fun(self: Bot)
---@field drop fun(self: Bot) cuts the link without a goodbye
