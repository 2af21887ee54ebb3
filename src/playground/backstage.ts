/** What a simulated guest is told of a channel's game, so that it can pass for someone who is guessing. */
export type Cue =
  | { kind: 'lobby'; id: string }
  | {
      kind: 'puzzle';
      id: string;
      answer: string;
      /** The share of its tiles that are showing. */
      shown: number;
      /** The user id of the one player who may move. */
      turnOf?: string;
    };

/** All that the playground needs from the bot's side, which it never imports. */
export interface Backstage {
  now(): number;
  after(ms: number, task: () => Promise<void>): () => void;
  cueIn(channelId: string): Cue | undefined;
  /** Moves the clock on to the next scheduled post. False if there is none. */
  skipToNextPost(): Promise<boolean>;
}
