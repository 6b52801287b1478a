// Written by `make types` from app/web/api. Do not edit.

export type Colour =
  "tomato" | "amber" | "olive" | "emerald" | "teal" | "cobalt" | "violet" | "rose";
export type Emblem =
  | "sun"
  | "moon"
  | "star"
  | "heart"
  | "anchor"
  | "boat"
  | "fish"
  | "cat"
  | "flower"
  | "note"
  | "bolt"
  | "crown";
export type Status = "playing" | "finished" | "abandoned";
/**
 * Why a match ended as it did.
 */
export type Reason = "points" | "tiebreak" | "shared" | "training" | "idle" | "abandoned";
export type Deck = "easy" | "hard" | "mixed";
export type Calls = "free" | "few" | "none";
export type TurnKind = "regular" | "tiebreak" | "warm_up";
/**
 * How a turn ended.
 */
export type Ending = "out_of_time" | "completed" | "stopped";
export type Measure = "most_objectives" | "least_time" | "fastest_objective";
export type Level = "easy" | "hard";
export type Block =
  | "black"
  | "white"
  | "grey"
  | "brown"
  | "green"
  | "pink"
  | "purple"
  | "orange"
  | "yellow"
  | "blue"
  | "red";
export type Fault = "south_face" | "north_face" | "unused_blocks" | "gap_below";
/**
 * How an objective ended.
 */
export type Outcome = "passed" | "failed" | "discarded" | "given_up" | "out_of_time" | "stopped";
export type Action =
  "place" | "remove" | "slide" | "undo" | "clear" | "check" | "decline" | "rotate";
/**
 * What two builders can agree on.
 */
export type Choice =
  "discard" | "give_up" | "rotate" | "pause" | "clear" | "easy" | "hard" | "show_block";
export type PauseReason = "agreed" | "absence" | "restart" | "outage";
export type BotPace = "patient" | "steady" | "quick";
/**
 * How much of a building a bot makes unasked.
 */
export type Manner = "all" | "share";
export type TunnelPhase =
  "off" | "missing" | "downloading" | "failed" | "connecting" | "naming" | "open" | "reconnecting";
export type LastingPhase =
  | "off"
  | "own"
  | "starting"
  | "missing"
  | "signed_out"
  | "allowing"
  | "denied"
  | "taken"
  | "failed"
  | "open";
export type Side = "south" | "north";

export interface Routes {
  "GET /healthz": {
    answer: {
      [k: string]: string;
    };
  };
  "POST /api/players": {
    answer: NewPlayer;
    body: Name;
  };
  "GET /api/players/me": {
    answer: Player;
  };
  "PUT /api/players/me": {
    answer: Player;
    body: Name;
  };
  "DELETE /api/players/me": {
    answer: null;
  };
  "PATCH /api/players/me": {
    answer: Player;
    body: Name;
  };
  "PUT /api/players/me/look": {
    answer: null;
    body: NewLook;
  };
  "POST /api/players/me/sign-in-link": {
    answer: SignInLink;
  };
  "GET /api/players/me/recovery-key": {
    answer: KeyDate;
  };
  "POST /api/players/me/recovery-key": {
    answer: RecoveryKey;
  };
  "POST /api/sign-in/preview": {
    answer: SignInPreview;
    body: KeyToRetry;
  };
  "POST /api/sign-in": {
    answer: NewPlayer;
    body: SignIn;
  };
  "GET /api/players/me/devices": {
    answer: Device[];
  };
  "DELETE /api/players/me/devices": {
    answer: null;
  };
  "DELETE /api/players/me/devices/current": {
    answer: null;
  };
  "POST /api/players/me/lock-out-others": {
    answer: ReplacedKey;
  };
  "POST /api/rooms": {
    answer: NewRoom;
    body: {
      [k: string]: unknown;
    } | null;
  };
  "GET /api/matches": {
    answer: Page;
  };
  "GET /api/matches/{key}": {
    answer: Report;
    path: {
      key: string;
    };
  };
  "GET /api/matches/{key}/export": {
    answer: Export;
    path: {
      key: string;
    };
  };
  "GET /api/matches/{key}/turns/{number}": {
    answer: Replay;
    path: {
      number: number;
      key: string;
    };
  };
  "GET /api/matches/{key}/objectives/{number}/solution": {
    answer: Solution;
    path: {
      number: number;
      key: string;
    };
  };
  "POST /api/matches/{key}/shares": {
    answer: Link;
    path: {
      key: string;
    };
  };
  "DELETE /api/matches/{key}/shares": {
    answer: null;
    path: {
      key: string;
    };
  };
  "GET /api/matches.csv": {
    answer: null;
  };
  "GET /api/players/me/profile": {
    answer: Profile;
  };
  "GET /api/rooms/{typed}/objectives": {
    answer: RoomObjectives;
    path: {
      typed: string;
    };
  };
  "GET /api/rooms/{typed}/screen/objectives": {
    answer: RoomObjectives;
    path: {
      typed: string;
    };
  };
  "POST /api/owner": {
    answer: Player;
    body: Key;
  };
  "POST /api/owner/preview": {
    answer: KnownOwner[];
    body: Key;
  };
  "POST /api/owner/sign-in-key": {
    answer: Key;
    body: KeyAndOwner;
  };
  "GET /api/owner/news": {
    answer: OwnerNews;
  };
  "PUT /api/owner/room-makers": {
    answer: null;
    body: BodyChooseRoomMakersApiOwnerRoomMakersPut;
  };
  "GET /api/owner/unused": {
    answer: UnusedCounts;
  };
  "DELETE /api/owner/unused": {
    answer: UnusedCounts;
  };
  "DELETE /api/owner/rooms/{typed}": {
    answer: null;
    path: {
      typed: string;
    };
  };
  "POST /api/owner/players/{player}/sign-in-link": {
    answer: SignInLink;
    path: {
      player: string;
    };
  };
  "DELETE /api/owner/players/{player}": {
    answer: null;
    path: {
      player: string;
    };
  };
  "PUT /api/owner/tunnel": {
    answer: TunnelState;
    body: BodyStartTunnelApiOwnerTunnelPut;
  };
  "DELETE /api/owner/tunnel": {
    answer: TunnelState;
  };
  "PUT /api/owner/lasting": {
    answer: LastingState;
    body: BodyChooseLastingAddressApiOwnerLastingPut;
  };
  "DELETE /api/owner/lasting": {
    answer: LastingState;
  };
  "GET /api/owner/backup": {
    answer: null;
  };
  "POST /api/owner/backups/{name}/restore": {
    answer: Restoring;
    path: {
      name: string;
    };
  };
  "POST /api/owner/restore": {
    answer: Restoring;
  };
  "POST /api/claims": {
    answer: NewClaim;
    body: Claimed;
  };
  "POST /api/claims/advice": {
    answer: ClaimAdvice;
    body: AtTheDoor;
  };
  "GET /api/claims/{claim}": {
    answer: ClaimProgress;
    path: {
      claim: string;
    };
  };
  "DELETE /api/claims/{claim}": {
    answer: null;
    path: {
      claim: string;
    };
  };
  "GET /api/claims/{claim}/candidates": {
    answer: Acquaintance[];
    path: {
      claim: string;
    };
  };
  "POST /api/claims/{claim}/approve": {
    answer: Player;
    path: {
      claim: string;
    };
    body: BodyApproveClaimApiClaims_Claim_ApprovePost;
  };
  "POST /api/matches/{key}/objectives/{number}/practice": {
    answer: NewRoom;
    path: {
      number: number;
      key: string;
    };
    body: BodyPractiseObjectiveApiMatches_Key_Objectives_Number_PracticePost;
  };
  "GET /api/daily": {
    answer: DailyOverview;
  };
  "GET /api/daily/month": {
    answer: Month;
  };
  "POST /api/daily/rooms": {
    answer: NewRoom;
    body: BodyFindDailyRoomApiDailyRoomsPost;
  };
  "GET /api/journey": {
    answer: Journey;
  };
  "POST /api/matches/{key}/turns/{number}/challenges": {
    answer: ChallengeLink;
    path: {
      number: number;
      key: string;
    };
  };
  "GET /api/challenges/{key}": {
    answer: Challenge;
    path: {
      key: string;
    };
  };
  "DELETE /api/challenges/{key}": {
    answer: null;
    path: {
      key: string;
    };
  };
  "POST /api/challenges/{key}/rooms": {
    answer: NewRoom;
    path: {
      key: string;
    };
    body: BodyMakeChallengeRoomApiChallenges_Key_RoomsPost;
  };
  "GET /api/challenges/{key}/replays/{match}/{card}": {
    answer: Played;
    path: {
      key: string;
      match: string;
      card: number;
    };
  };
  "GET /api/rooms/{typed}/league": {
    answer: League;
    path: {
      typed: string;
    };
  };
  "GET /api/rooms/{typed}/standings": {
    answer: {
      [k: string]: Standing[];
    };
    path: {
      typed: string;
    };
  };
}
export interface NewPlayer {
  id: string;
  name: string;
  token: string;
}
export interface Name {
  name: string;
}
export interface Player {
  id: string;
  name: string;
}
export interface NewLook {
  colour: Colour;
  emblem: Emblem;
}
export interface SignInLink {
  url: string;
  expires_at: number;
  qr: string;
}
export interface KeyDate {
  made_at: number | null;
}
export interface RecoveryKey {
  key: string;
}
export interface SignInPreview {
  id: string;
  name: string;
  matches: number;
  caller: PlayerSummary | null;
  same_name: boolean;
}
export interface PlayerSummary {
  id: string;
  name: string;
  matches: number;
}
export interface KeyToRetry {
  /**
   * A sign-in link or a recovery key, as typed.
   */
  key: string;
  /**
   * A secret with which the key works again.
   */
  retry?: string;
}
export interface SignIn {
  /**
   * A sign-in link or a recovery key, as typed.
   */
  key: string;
  /**
   * A secret with which the key works again.
   */
  retry?: string;
  /**
   * Give all that is the caller's to the key's player.
   */
  merge?: boolean;
}
export interface Device {
  signed_in_at: number;
  current: boolean;
}
export interface ReplacedKey {
  key: string | null;
}
export interface NewRoom {
  code: string;
  url: string;
}
export interface Page {
  items: Sheet[];
  next: string | null;
}
export interface Sheet {
  id: string;
  room: string | null;
  title: string | null;
  status: Status;
  reason: Reason | null;
  mode: string;
  kind: string;
  day: string | null;
  settings: SettingsView;
  started_at: number;
  ended_at: number | null;
  players: Participant[];
  scores: {
    [k: string]: number;
  };
  winners: string[];
  turns: PastTurn[];
  labels: {
    [k: string]: string;
  };
  builders: string[][];
  handovers: Handover[];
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
export interface Participant {
  id: string;
  name: string | null;
  bot: boolean;
  look: Look;
  seat: number;
  replaced: boolean;
  number?: number | null;
}
export interface Look {
  colour: Colour;
  emblem: Emblem;
  chosen?: boolean;
}
export interface PastTurn {
  number: number;
  kind: TurnKind;
  south: string;
  north: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [number, number];
  points: number;
  passed: number;
  last_pass_ms: number;
  used_ms: number;
  ending: Ending;
  records: NewRecord[];
  round: number | null;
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
export interface Handover {
  seat: number;
  leaver: string;
  taker: string;
}
export interface Report {
  id: string;
  room: string | null;
  title: string | null;
  status: Status;
  reason: Reason | null;
  mode: string;
  kind: string;
  day: string | null;
  settings: SettingsView;
  started_at: number;
  ended_at: number | null;
  players: Participant[];
  scores: {
    [k: string]: number;
  };
  winners: string[];
  turns: PastTurn[];
  labels: {
    [k: string]: string;
  };
  builders: string[][];
  handovers: Handover[];
  objectives: Finished[];
  shared: boolean;
}
export interface Finished {
  number: number;
  turn: number;
  half: number;
  level: Level;
  south: string;
  north: string;
  faces: Objective;
  blocks: Block[];
  board: {
    black?: [number, number, number][];
    white?: [number, number, number][];
    grey?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    orange?: [number, number, number][];
    yellow?: [number, number, number][];
    blue?: [number, number, number][];
    red?: [number, number, number][];
  };
  faults: Fault[];
  outcome: Outcome;
  points: number;
  time_ms: number;
  ended_ms: number;
}
/**
 * The two faces of one building.
 */
export interface Objective {
  south: (Block | null)[][];
  north: (Block | null)[][];
}
export interface Export {
  id: string;
  room: string | null;
  title: string | null;
  status: Status;
  reason: Reason | null;
  mode: string;
  kind: string;
  day: string | null;
  settings: SettingsView;
  started_at: number;
  ended_at: number | null;
  players: Participant[];
  scores: {
    [k: string]: number;
  };
  winners: string[];
  turns: PastTurn[];
  labels: {
    [k: string]: string;
  };
  builders: string[][];
  handovers: Handover[];
  format: string;
  objectives: Played[];
}
export interface Played {
  number: number;
  turn: number;
  half: number;
  level: Level;
  south: string;
  north: string;
  faces: Objective;
  blocks: Block[];
  board: {
    black?: [number, number, number][];
    white?: [number, number, number][];
    grey?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    orange?: [number, number, number][];
    yellow?: [number, number, number][];
    blue?: [number, number, number][];
    red?: [number, number, number][];
  };
  faults: Fault[];
  outcome: Outcome;
  points: number;
  time_ms: number;
  ended_ms: number;
  moves: PastMove[];
}
/**
 * Which of the other fields it has depends on its action.
 */
export interface PastMove {
  at_ms: number;
  action: Action | ("done" | "not_done" | "propose" | "call" | "pause");
  by?: string;
  block?: Block | null;
  moved?: {
    black?: [number, number, number][] | null;
    white?: [number, number, number][] | null;
    grey?: [number, number, number][] | null;
    brown?: [number, number, number][] | null;
    green?: [number, number, number][] | null;
    pink?: [number, number, number][] | null;
    purple?: [number, number, number][] | null;
    orange?: [number, number, number][] | null;
    yellow?: [number, number, number][] | null;
    blue?: [number, number, number][] | null;
    red?: [number, number, number][] | null;
  };
  faults?: Fault[];
  choice?: Choice;
  row?: number;
  column?: number;
  reason?: PauseReason;
}
export interface Replay {
  players: Participant[];
  turn: PastTurn;
  objectives: Played[];
}
export interface Solution {
  board: {
    black?: [number, number, number][];
    white?: [number, number, number][];
    grey?: [number, number, number][];
    brown?: [number, number, number][];
    green?: [number, number, number][];
    pink?: [number, number, number][];
    purple?: [number, number, number][];
    orange?: [number, number, number][];
    yellow?: [number, number, number][];
    blue?: [number, number, number][];
    red?: [number, number, number][];
  };
}
export interface Link {
  url: string;
}
export interface Profile {
  records: HeldRecord[];
  paces: Pace[];
  people: Person[];
}
export interface HeldRecord {
  format: Format;
  measure: Measure;
  points: number;
  time_ms: number;
  partner: string;
  match: string;
  turn: number;
  set_at: number;
}
/**
 * Everything that makes one turn easier than another.
 */
export interface Format {
  rules: string;
  level: Deck;
  seconds: number;
  target: number | null;
  hints: boolean;
  open_cards: boolean;
  bot: boolean;
  calls?: Calls;
  bots?: Bot[];
  alone?: boolean;
  earlier_cards?: boolean;
}
export interface Bot {
  pace: BotPace;
  builds?: Manner;
}
/**
 * Time for each passed objective, among objectives that are alike.
 */
export interface Pace {
  level: Level;
  aided: boolean;
  weeks: WeekPace[];
  best_partners: PartnerPace[];
}
export interface WeekPace {
  week: number;
  passed: number;
  mean_ms: number;
}
export interface PartnerPace {
  partner: string;
  passed: number;
  mean_ms: number;
}
export interface Person {
  id: string;
  name: string | null;
  bot: boolean;
  look: Look;
  number?: number | null;
}
export interface RoomObjectives {
  match: string | null;
  objectives: Finished[];
  more: boolean;
}
export interface Key {
  /**
   * A sign-in link or a recovery key, as typed.
   */
  key: string;
}
export interface KnownOwner {
  id: string;
  label: string;
}
export interface KeyAndOwner {
  /**
   * A sign-in link or a recovery key, as typed.
   */
  key: string;
  player: string;
}
export interface OwnerNews {
  tunnel: TunnelState | null;
  lasting: LastingState | null;
  site: string;
  is_local: boolean;
  claims: WaitingClaim[];
  disk: ("low" | "full") | null;
}
export interface TunnelState {
  phase: TunnelPhase;
  address: string | null;
  replaces: string | null;
  wait_ms: number | null;
  problem: string | null;
  downloaded: number | null;
  installation: Installation | null;
}
export interface Installation {
  download: string;
  command: string | null;
}
export interface LastingState {
  phase: LastingPhase;
  address?: string | null;
  port?: number | null;
  link?: string | null;
  problem?: string | null;
}
export interface WaitingClaim {
  id: string;
  number: number;
  name: string;
}
export interface BodyChooseRoomMakersApiOwnerRoomMakersPut {
  makers: "anyone" | "friends";
}
export interface UnusedCounts {
  rooms: number;
  players: number;
}
export interface BodyStartTunnelApiOwnerTunnelPut {
  download?: boolean;
}
export interface BodyChooseLastingAddressApiOwnerLastingPut {
  address?: string | null;
}
export interface Restoring {
  key: string;
}
export interface NewClaim {
  id: string;
  key: string;
  number: number;
}
export interface Claimed {
  name: string;
  room?: string | null;
}
export interface ClaimAdvice {
  offer: boolean;
}
export interface AtTheDoor {
  room: string;
  name: string;
}
export interface ClaimProgress {
  status: "waiting" | "approved" | "closed";
}
export interface Acquaintance {
  id: string;
  name: string;
  label: string;
  look: Look;
  is_owner: boolean;
  matches: number;
  last_seen_at: number;
  companions: string[];
}
export interface BodyApproveClaimApiClaims_Claim_ApprovePost {
  player: string;
}
export interface BodyPractiseObjectiveApiMatches_Key_Objectives_Number_PracticePost {
  side?: Side;
}
export interface DailyOverview {
  day: string;
  now: number;
  is_ranked: boolean;
  grade: number;
  level: Level;
  streak: number;
  own: OwnTries;
  alone: TimeAlone[];
  pairs: PairTime[];
  with_bot: PairTime[];
  people: Person[];
  labels: {
    [k: string]: string;
  };
}
export interface OwnTries {
  alone: Try | null;
  pair: Try | null;
}
/**
 * A first try.
 */
export interface Try {
  match: string | null;
  room: string | null;
  ranked: boolean;
  time_ms: number | null;
  moves: number | null;
  checks: number | null;
  house: (Block | null)[][] | null;
}
export interface TimeAlone {
  player: string;
  time_ms: number;
  match: string | null;
}
export interface PairTime {
  /**
   * @minItems 2
   * @maxItems 2
   */
  players: [string, string];
  time_ms: number;
  match: string | null;
}
export interface Month {
  days: BuiltDay[];
}
export interface BuiltDay {
  day: string;
  house: (Block | null)[][];
  late: boolean;
}
export interface BodyFindDailyRoomApiDailyRoomsPost {
  company: "alone" | "friend" | "bot";
  day?: string | null;
}
export interface Journey {
  next: number;
  stages: OwnStage[];
}
export interface OwnStage {
  number: number;
  title: string;
  advice: string;
  lesson: ("stack" | "turn" | "move" | "call" | "hide") | null;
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
  stars: number;
  best: {
    alone?: Best;
    pair?: Best;
    bot?: Best;
  };
  house: (Block | null)[][] | null;
  room: string | null;
}
export interface Best {
  stars: number;
  time_ms: number;
  match: string | null;
  earlier_cards: boolean;
}
export interface ChallengeLink {
  url: string;
  is_local: boolean;
  will_last: boolean;
}
export interface Challenge {
  key: string;
  results: Result[];
  with_bot: Result[];
  labels: {
    [k: string]: string;
  };
  looks: {
    [k: string]: Look;
  };
  settings: SettingsView;
  table_rules: string;
  seen_by: string[];
  unranked: Result | null;
  room: string | null;
  may_revoke: boolean;
}
export interface Result {
  match: string;
  players: string[];
  passed: number;
  last_pass_ms: number;
  passes_ms: (number | null)[];
  is_first_pair: boolean;
  ended_at: number;
}
export interface BodyMakeChallengeRoomApiChallenges_Key_RoomsPost {
  company?: ("friend" | "bot") | null;
}
export interface League {
  title: string | null;
  members: string[];
  labels: {
    [k: string]: string;
  };
  looks: {
    [k: string]: Look;
  };
  players: Row[];
  month: Row[];
  pairs: Duo[];
  houses: number;
  news: News | null;
}
export interface Row {
  rank: number;
  player: string;
  matches: number;
  wins: number;
  houses: number;
}
export interface Duo {
  /**
   * @minItems 2
   * @maxItems 2
   */
  players: [string, string];
  houses: number;
  house_ms: number;
}
/**
 * What the room's latest match changed.
 */
export interface News {
  match: string;
  leaders: string[];
  leaders_of_month: string[];
  best_duo: string[];
  milestone: number | null;
}
export interface Standing {
  rank: number;
  player: Person;
  label: string;
  matches: number;
  wins: number;
  points: number;
}
