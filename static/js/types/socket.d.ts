// Written by `make types` from app/protocol. Do not edit.

export type Command =
  | Leave
  | SetRole
  | TakeSeat
  | Configure
  | Reorder
  | Shuffle
  | Kick
  | Readmit
  | Lock
  | HandOver
  | Start
  | Finish
  | EndAfterRound
  | HideCode
  | SetTitle
  | EndTurn
  | Substitute
  | AddBot
  | SetPace
  | Place
  | Remove
  | Slide
  | Undo
  | Ready
  | Done
  | NotDone
  | Agree
  | Decline
  | CallOut
  | Play
  | ShowHow
  | FinishIt
  | Hold
  | Say
  | Ask
  | Point
  | Sync
  | Ping
  | Here
  | Watch
  | React
  | Chat
  | SetVoice
  | SendSignal;
export type Deck = "easy" | "hard" | "mixed";
export type Calls = "few" | "free" | "none";
export type BotPace = "patient" | "quick" | "steady";
/**
 * How much of a building a bot makes unasked.
 */
export type Manner = "all" | "share";
export type Block =
  | "black"
  | "blue"
  | "brown"
  | "green"
  | "grey"
  | "orange"
  | "pink"
  | "purple"
  | "red"
  | "white"
  | "yellow";
/**
 * What two builders can agree on.
 */
export type Choice =
  "clear" | "discard" | "easy" | "give_up" | "hard" | "pause" | "rotate" | "show_block";
/**
 * What a builder can say in one tap. Each reader's page puts it into their own language.
 */
export type Phrase =
  | "because_hidden"
  | "because_mine"
  | "because_not_mine"
  | "because_yours"
  | "call_a_square"
  | "cant_see"
  | "help_me"
  | "leave_that"
  | "may_i_move"
  | "may_i_move_some"
  | "my_turn"
  | "no"
  | "side_right"
  | "side_wrong"
  | "stuck"
  | "wait"
  | "yes"
  | "your_turn";
export type Reaction = "applause" | "heart" | "hurry" | "laugh" | "wow";
export type Message =
  | State
  | Patch
  | Moved
  | Held
  | Reacted
  | Said
  | Asked
  | Pointed
  | Chatted
  | VoiceJoined
  | Signalled
  | OpenTry
  | ShownHow
  | Invited
  | Ack
  | Refused;
export type Colour =
  "amber" | "cobalt" | "emerald" | "olive" | "rose" | "teal" | "tomato" | "violet";
export type Emblem =
  | "anchor"
  | "boat"
  | "bolt"
  | "cat"
  | "crown"
  | "fish"
  | "flower"
  | "heart"
  | "moon"
  | "note"
  | "star"
  | "sun";
export type Status = "abandoned" | "finished" | "playing";
/**
 * Why a match ended as it did.
 */
export type Reason = "abandoned" | "idle" | "points" | "shared" | "tiebreak" | "training";
export type TurnKind = "regular" | "tiebreak" | "warm_up";
/**
 * How a turn ended.
 */
export type Ending = "completed" | "out_of_time" | "stopped";
export type Action =
  "check" | "clear" | "decline" | "place" | "remove" | "rotate" | "slide" | "undo";
export type Phase = "building" | "choosing" | "countdown" | "paused" | "waiting";
export type PauseReason = "absence" | "agreed" | "outage" | "restart";
export type Level = "easy" | "hard";
export type Fault = "gap_below" | "north_face" | "south_face" | "unused_blocks";
/**
 * How an objective ended.
 */
export type Outcome = "discarded" | "failed" | "given_up" | "out_of_time" | "passed" | "stopped";
export type Measure = "fastest_objective" | "least_time" | "most_objectives";

export interface Socket {
  command: Command;
  message: Message;
  listen: Listen;
  status: SoundStatus;
}
export interface Leave {
  type: "leave";
}
export interface SetRole {
  type: "set_role";
  player: string;
  role: "player" | "waiting" | "watcher";
}
export interface TakeSeat {
  type: "take_seat";
  player?: string | null;
}
export interface Configure {
  type: "configure";
  settings: Settings;
  format?: Format | null;
}
/**
 * Old events are read through these defaults, so they never change. See `DEFAULTS`.
 */
export interface Settings {
  rules?: string;
  level?: Deck;
  turn_seconds?: number | null;
  target?: number | null;
  turns?: number | null;
  together?: boolean;
  open_cards?: boolean;
  hints?: boolean;
  calls?: Calls;
  same_cards?: boolean;
  meetings?: number | null;
  onlookers?: boolean;
  day?: string | null;
  stage?: number | null;
  warm_up?: boolean;
  rounds?: number | null;
  repeats?: RepeatedTurn | null;
}
/**
 * A turn from another room, whose cards a room was made to play.
 */
export interface RepeatedTurn {
  link: string;
  card_set: string;
  mode: string;
}
/**
 * A kind of match that is refitted as people come and go.
 */
export interface Format {
  offer: string;
  minutes?: number | null;
}
export interface Reorder {
  type: "reorder";
  order: string[];
}
export interface Shuffle {
  type: "shuffle";
}
export interface Kick {
  type: "kick";
  player: string;
}
export interface Readmit {
  type: "readmit";
  player: string;
}
export interface Lock {
  type: "lock";
  locked: boolean;
}
export interface HandOver {
  type: "hand_over";
  player: string;
}
export interface Start {
  type: "start";
}
export interface Finish {
  type: "finish";
}
export interface EndAfterRound {
  type: "end_after_round";
}
export interface HideCode {
  type: "hide_code";
  hidden: boolean;
}
export interface SetTitle {
  type: "set_title";
  title: string | null;
}
export interface EndTurn {
  type: "end_turn";
  turn: number;
}
export interface Substitute {
  type: "substitute";
  player: string;
  substitute: string;
}
export interface AddBot {
  type: "add_bot";
  pace?: BotPace | null;
  replaces?: string | null;
  builds?: Manner | null;
}
export interface SetPace {
  type: "set_pace";
  player: string;
  pace: BotPace;
  builds?: Manner | null;
}
export interface Place {
  type: "place";
  objective: number;
  block: Block;
  cells: [number, number, number][];
}
export interface Remove {
  type: "remove";
  objective: number;
  block: Block;
}
export interface Slide {
  type: "slide";
  objective: number;
  direction: "east" | "north" | "south" | "west";
}
export interface Undo {
  type: "undo";
  objective: number;
}
export interface Ready {
  type: "ready";
}
export interface Done {
  type: "done";
  objective: number;
  revision: number;
}
export interface NotDone {
  type: "not_done";
  objective: number;
}
export interface Agree {
  type: "agree";
  objective: number;
  choice: Choice;
}
export interface Decline {
  type: "decline";
  objective: number;
}
export interface CallOut {
  type: "call";
  objective: number;
  row: number;
  column: number;
}
/**
 * One press, from which the server works out the steps to the next match.
 */
export interface Play {
  type: "play";
  company?: ("alone" | "bot" | "friend") | null;
  settings?: Settings | null;
}
export interface ShowHow {
  type: "show_how";
  objective: number;
}
/**
 * Opens a missed objective again, makes a move in it, or leaves it.
 */
export interface FinishIt {
  type: "finish_it";
  objective: number;
  move?: (Place | Remove | Slide) | null;
  stop?: boolean;
}
export interface Hold {
  type: "hold";
  objective: number;
  block?: Block | null;
  cells?: [number, number, number][] | null;
}
export interface Say {
  type: "say";
  objective: number;
  phrase: Phrase;
  block?: Block | null;
}
/**
 * What does the partner's card show opposite this square of the asker's?
 */
export interface Ask {
  type: "ask";
  objective: number;
  row: number;
  column: number;
}
export interface Point {
  type: "point";
  objective: number;
  cell?: [number, number, number] | null;
  block?: Block | null;
}
export interface Sync {
  type: "sync";
}
export interface Ping {
  type: "ping";
}
/**
 * Only says that its person has pressed something.
 */
export interface Here {
  type: "here";
}
export interface Watch {
  type: "watch";
  player: string;
}
export interface React {
  type: "react";
  reaction: Reaction;
}
export interface Chat {
  type: "chat";
  text: string;
}
export interface SetVoice {
  type: "voice";
  on: boolean;
  muted?: boolean;
  relay?: boolean;
  no_webrtc?: boolean;
}
export interface SendSignal {
  type: "signal";
  to: number;
  data: {
    [k: string]: unknown;
  };
}
export interface State {
  type: "state";
  seq: number;
  you: string;
  title: string | null;
  host: string;
  settings: SettingsView;
  practice: boolean;
  locked: boolean;
  hides_code: boolean;
  players: PlayerView[];
  watchers: WatcherView[];
  removed: string[];
  labels: {
    [k: string]: string;
  };
  looks: {
    [k: string]: Look;
  };
  stand_ins: {
    [k: string]: string;
  };
  visiting_bot: string | null;
  awaits_friend: boolean;
  eager: string[];
  plan: PlanView | null;
  match: MatchView | null;
  stalled: boolean;
  version: string;
  record: BestTurn | null;
  new_records: NewRecord[];
  revisit: RevisitView | null;
  holds: HandView[];
  voices: VoicePeer[];
  chat?: ChatLine[];
}
export interface SettingsView {
  rules: string;
  level: Deck;
  turn_seconds: number | null;
  target: number | null;
  turns: number | null;
  together: boolean;
  open_cards: boolean;
  hints: boolean;
  calls: Calls;
  same_cards: boolean;
  meetings: number | null;
  onlookers: boolean;
  day: string | null;
  stage: number | null;
  warm_up: boolean;
  rounds: number | null;
  seconds: number;
}
export interface PlayerView {
  id: string;
  name: string;
  online: boolean;
  idle: boolean;
  bot: BotPace | null;
  builds: Manner | null;
}
export interface WatcherView {
  id: string;
  name: string;
  queued: boolean;
}
export interface Look {
  colour: Colour;
  emblem: Emblem;
  chosen?: boolean;
}
/**
 * The match that would start now.
 */
export interface PlanView {
  mode: ModeView;
  teams: number[][];
  obstacle: Explanation | null;
  alphabetical: boolean;
  rounds: [string, string][][];
  minutes: number | null;
  format: Format | null;
  offers: OfferView[];
  modes: ModeOffer[];
  stage: StageView | null;
}
/**
 * What a page needs to show a mode that it has never heard of.
 */
export interface ModeView {
  name: string;
  title: string;
  briefing: string | null;
  contest: boolean;
  ranked: boolean;
  substitutes: boolean;
  for_one_or_two: boolean;
  seats: number;
  finish: string;
  finished: string;
  link: string | null;
  table_rules: string;
}
export interface Explanation {
  code:
    | "already_seated"
    | "bad_chat"
    | "bad_cursor"
    | "bad_filter"
    | "bad_key"
    | "bad_name"
    | "bad_order"
    | "bad_settings"
    | "bad_title"
    | "choice_not_allowed"
    | "five_players"
    | "flooding"
    | "foreign_origin"
    | "friends_only"
    | "is_bot"
    | "is_host"
    | "knows_other_side"
    | "malformed"
    | "match_running"
    | "no_calls"
    | "no_free_seat"
    | "no_match"
    | "no_proposal"
    | "no_solution"
    | "no_substitutes"
    | "no_such_challenge"
    | "no_such_claim"
    | "no_such_match"
    | "no_such_objective"
    | "no_such_peer"
    | "no_such_player"
    | "no_such_room"
    | "no_such_turn"
    | "not_absent"
    | "not_bot"
    | "not_builder"
    | "not_found"
    | "not_host"
    | "not_in_level"
    | "not_in_room"
    | "not_in_voice"
    | "not_online"
    | "not_owner"
    | "not_placed"
    | "not_player"
    | "not_possible"
    | "not_removed"
    | "not_seated"
    | "nothing_to_undo"
    | "other_player"
    | "out_of_time"
    | "outside"
    | "overlap"
    | "removed"
    | "room_broken"
    | "room_full"
    | "room_locked"
    | "room_unreachable"
    | "server_error"
    | "stale_objective"
    | "stale_revision"
    | "storage_unavailable"
    | "too_fast"
    | "too_few_players"
    | "too_large"
    | "too_many_guesses"
    | "too_many_links"
    | "too_many_players"
    | "too_many_sockets"
    | "try_open"
    | "unknown_command"
    | "unknown_player"
    | "unsupported"
    | "wrong_method"
    | "wrong_phase"
    | "wrong_shape";
  message: string;
}
export interface OfferView {
  name: string;
  title: string;
  hint: string;
  minutes: number | null;
  lengths: number[];
  settings: SettingsView;
}
/**
 * A value that the `rules` setting can take.
 */
export interface ModeOffer {
  name: string;
  title: string;
  hint: string;
  excludes: ("day" | "mixed" | "stage" | "target" | "together")[];
  playable: boolean;
  for_one_or_two: boolean;
}
export interface StageView {
  number: number;
  title: string;
  advice: string;
  lesson: ("call" | "hide" | "move" | "stack" | "turn") | null;
  blocks: Block[];
  grade: number;
  objectives: number;
  seconds: number | null;
  calls: Calls;
  /**
   * @minItems 2
   * @maxItems 2
   */
  par_ms: [number, number];
  is_last: boolean;
}
export interface MatchView {
  id: string;
  mode: ModeView;
  status: Status;
  settings: SettingsView;
  practice: boolean;
  seats: string[];
  builders: string[][];
  replaced: string[];
  held_for: {
    [k: string]: string;
  };
  deals_in: boolean;
  is_ending: boolean;
  medians: {
    [k: string]: number;
  };
  seen_by: string | null;
  teams: number[][];
  scores: {
    [k: string]: number;
  };
  winners: string[];
  reason: Reason | null;
  tiebreak: {
    [k: string]: TiebreakView;
  };
  party_bands_ms: number[];
  scheduled_turns: number | null;
  round: number;
  round_start: number;
  scheduled_rounds: number | null;
  turns: ResultView[];
  tables: TableView[];
  turn: TurnView | null;
  upcoming: [string, string][][];
  reveals: RevealView[];
  stage: StageView | null;
  stars: number;
}
export interface TiebreakView {
  passed: number;
  time_ms: number;
}
export interface ResultView {
  number: number;
  kind: TurnKind;
  south: string;
  north: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [number, number];
  builders: string[];
  round: number;
  points: number;
  passed: number;
  last_pass_ms: number;
  ending: Ending;
}
export interface TableView {
  board: {
    black?: [number, number, number][];
    blue?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    grey?: [number, number, number][];
    orange?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    red?: [number, number, number][];
    white?: [number, number, number][];
    yellow?: [number, number, number][];
  };
  placed: number;
  revision: number;
  done: string[];
  can_undo: string[];
  proposals: {
    [k: string]: Choice;
  };
  last: ActView | null;
  number: number;
  kind: TurnKind;
  phase: Phase;
  south: string;
  north: string;
  ready: string[];
  pause_reason: PauseReason | null;
  countdown_ms: number | null;
  remaining_ms: number | null;
  elapsed_ms: number;
  counts_down: boolean;
  running: boolean;
  target: number | null;
  to_beat_ms: number | null;
  points: number;
  passed: number;
  objective: number;
  half: number;
  level: Level | null;
  faults: Fault[];
  choices: Choice[];
}
export interface ActView {
  count: number;
  action: Action;
  by: string | null;
  block: Block | null;
}
/**
 * A table, with those of its secrets that one viewer may see.
 */
export interface TurnView {
  board: {
    black?: [number, number, number][];
    blue?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    grey?: [number, number, number][];
    orange?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    red?: [number, number, number][];
    white?: [number, number, number][];
    yellow?: [number, number, number][];
  };
  placed: number;
  revision: number;
  done: string[];
  can_undo: string[];
  proposals: {
    [k: string]: Choice;
  };
  last: ActView | null;
  number: number;
  kind: TurnKind;
  phase: Phase;
  south: string;
  north: string;
  ready: string[];
  pause_reason: PauseReason | null;
  countdown_ms: number | null;
  remaining_ms: number | null;
  elapsed_ms: number;
  counts_down: boolean;
  running: boolean;
  target: number | null;
  to_beat_ms: number | null;
  points: number;
  passed: number;
  objective: number;
  half: number;
  level: Level | null;
  faults: Fault[];
  choices: Choice[];
  face: (Block | null)[][] | null;
  faces: Faces | null;
  calls: CallView[];
  shown: ShownView | null;
  blocks: Block[];
  grade: number | null;
}
export interface Faces {
  south: (Block | null)[][];
  north: (Block | null)[][];
}
export interface CallView {
  by: string;
  row: number;
  column: number;
  block: Block | null;
}
export interface ShownView {
  block: Block;
  cells: [number, number, number][];
}
export interface RevealView {
  turn: number;
  objective: number;
  south: string;
  north: string;
  faces: Faces;
  blocks: Block[];
  board: {
    black?: [number, number, number][];
    blue?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    grey?: [number, number, number][];
    orange?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    red?: [number, number, number][];
    white?: [number, number, number][];
    yellow?: [number, number, number][];
  };
  faults: Fault[];
  outcome: Outcome;
  points: number;
  time_ms: number;
}
export interface BestTurn {
  match: string;
  turn: number;
  points: number;
  time_ms: number;
}
/**
 * A record that beat an earlier one. A first result sets one without being announced.
 */
export interface NewRecord {
  turn: number;
  holders: string[];
  measure: Measure;
  level: Deck;
  points: number;
  time_ms: number;
  previous_points: number;
  previous_time_ms: number;
}
export interface RevisitView {
  objective: number;
  south: string;
  north: string;
  faces: Faces;
  blocks: Block[];
  board: {
    black?: [number, number, number][];
    blue?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    grey?: [number, number, number][];
    orange?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    red?: [number, number, number][];
    white?: [number, number, number][];
    yellow?: [number, number, number][];
  };
  passed: boolean;
}
/**
 * The block in a builder's hand, and where it hovers.
 */
export interface HandView {
  turn: number;
  by: string;
  block: Block | null;
  cells: [number, number, number][] | null;
}
export interface VoicePeer {
  peer: number;
  player: string;
  muted: boolean;
  relay?: boolean;
  no_webrtc?: boolean;
}
export interface ChatLine {
  number: number;
  by: string;
  name: string;
  text: string;
}
/**
 * In place of a state, for a socket that asked.
 */
export interface Patch {
  type: "patch";
  changes: [(string | number)[], unknown][];
  chat?: ChatLine[];
}
export interface Moved {
  type: "board";
  board: {
    black?: [number, number, number][];
    blue?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    grey?: [number, number, number][];
    orange?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    red?: [number, number, number][];
    white?: [number, number, number][];
    yellow?: [number, number, number][];
  };
  placed: number;
  revision: number;
  done: string[];
  can_undo: string[];
  proposals: {
    [k: string]: Choice;
  };
  last: ActView | null;
  seq: number;
  turn: number;
  command: string | null;
}
export interface Held {
  type: "hold";
  turn: number;
  by: string;
  block: Block | null;
  cells: [number, number, number][] | null;
}
export interface Reacted {
  type: "reaction";
  by: string;
  reaction: Reaction;
}
export interface Said {
  type: "said";
  turn: number;
  by: string;
  phrase: Phrase;
  block: Block | null;
}
export interface Asked {
  type: "asked";
  turn: number;
  by: string;
  row: number;
  column: number;
}
export interface Pointed {
  type: "pointed";
  turn: number;
  by: string;
  cell: [number, number, number] | null;
  block: Block | null;
}
export interface Chatted {
  type: "chat";
  number: number;
  by: string;
  name: string;
  text: string;
  seq: number;
}
export interface VoiceJoined {
  type: "voice_joined";
  peer: number;
  ice_servers: IceServer[];
  relay_only: boolean;
}
/**
 * As `RTCPeerConnection` takes it.
 */
export interface IceServer {
  urls: string | string[];
  username?: string;
  credential?: string;
}
export interface Signalled {
  type: "signal";
  from: number;
  data: {
    [k: string]: unknown;
  };
}
/**
 * The reader's first try at this room's card is open in another room.
 */
export interface OpenTry {
  type: "open_try";
  room: string;
}
export interface ShownHow {
  type: "shown_how";
  objective: number;
  pile: {
    black?: [number, number, number][];
    blue?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    grey?: [number, number, number][];
    orange?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    red?: [number, number, number][];
    white?: [number, number, number][];
    yellow?: [number, number, number][];
  };
  board: {
    black?: [number, number, number][];
    blue?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    grey?: [number, number, number][];
    orange?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    red?: [number, number, number][];
    white?: [number, number, number][];
    yellow?: [number, number, number][];
  };
  by: string;
}
/**
 * The reader's partner has opened a practice room.
 */
export interface Invited {
  type: "invited";
  by: string;
  room: string;
}
export interface Ack {
  type: "ack";
  id: string;
  seq: number;
}
export interface Refused {
  type: "error";
  id: string | null;
  code:
    | "already_seated"
    | "bad_chat"
    | "bad_cursor"
    | "bad_filter"
    | "bad_key"
    | "bad_name"
    | "bad_order"
    | "bad_settings"
    | "bad_title"
    | "choice_not_allowed"
    | "five_players"
    | "flooding"
    | "foreign_origin"
    | "friends_only"
    | "is_bot"
    | "is_host"
    | "knows_other_side"
    | "malformed"
    | "match_running"
    | "no_calls"
    | "no_free_seat"
    | "no_match"
    | "no_proposal"
    | "no_solution"
    | "no_substitutes"
    | "no_such_challenge"
    | "no_such_claim"
    | "no_such_match"
    | "no_such_objective"
    | "no_such_peer"
    | "no_such_player"
    | "no_such_room"
    | "no_such_turn"
    | "not_absent"
    | "not_bot"
    | "not_builder"
    | "not_found"
    | "not_host"
    | "not_in_level"
    | "not_in_room"
    | "not_in_voice"
    | "not_online"
    | "not_owner"
    | "not_placed"
    | "not_player"
    | "not_possible"
    | "not_removed"
    | "not_seated"
    | "nothing_to_undo"
    | "other_player"
    | "out_of_time"
    | "outside"
    | "overlap"
    | "removed"
    | "room_broken"
    | "room_full"
    | "room_locked"
    | "room_unreachable"
    | "server_error"
    | "stale_objective"
    | "stale_revision"
    | "storage_unavailable"
    | "too_fast"
    | "too_few_players"
    | "too_large"
    | "too_many_guesses"
    | "too_many_links"
    | "too_many_players"
    | "too_many_sockets"
    | "try_open"
    | "unknown_command"
    | "unknown_player"
    | "unsupported"
    | "wrong_method"
    | "wrong_phase"
    | "wrong_shape";
  message: string;
}
/**
 * From the client, whenever `peers` changes and to confirm packets.
 */
export interface Listen {
  type: "listen";
  peers: number[];
  received: number;
}
/**
 * From the server: at first, whenever `wanted` changes, and to confirm packets.
 */
export interface SoundStatus {
  type: "status";
  wanted: boolean;
  received: number;
}
