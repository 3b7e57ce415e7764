// What the game says of its screen. `src/app/shell/outline.rs` is the other side.

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Passage {
  text: string;
  /** The box that it was given. */
  area: Rect;
  kind: "text" | "right" | "heading" | "description";
}

export interface Control {
  name: string;
  caption: string;
  area: Rect | null;
  role: "main" | "answer" | "plain" | "item" | "bar" | "surface";
  state: "normal" | "latched" | "dimmed";
  /** Its own background and ink, in red, green and blue. */
  paint: [number[], number[]] | null;
  cost: string | null;
}

export interface Outline {
  language: string;
  title: string;
  status: string;
  is_notice: boolean;
  is_photo: boolean;
  /** How many screens lie under this one. */
  depth: number;
  /** Changes whenever another screen or dialog has the input. */
  place: string;
  /** Names the game in play, for a reload to find it by. Empty if there is none. */
  bookmark: string;
  spotlight: Rect | null;
  insets: Rect[];
  closeup: [string, Rect] | null;
  figures: Rect[];
  asides: Rect[];
  passages: Passage[];
  news: string;
  is_news_in_frame: boolean;
  controls: Control[];
  field: { heading: string; text: string; is_suggestion: boolean } | null;
}

/** What the page tells the game. `src/host/web/input.rs` is the other side. */
export type Input =
  | "tick"
  | "leave"
  | "back"
  | "interrupt"
  | "no_clipboard"
  | { paste: string }
  | { move: [number, number] }
  | { button: [number, boolean] }
  | { wheel: number }
  | {
      key: {
        key: string;
        code: string;
        ctrl: boolean;
        alt: boolean;
        shift: boolean;
        repeat: boolean;
      };
    }
  | { activate: [number, string] }
  | { text: string }
  | { focus: boolean }
  | { touch: boolean }
  | { full_screen: boolean }
  | { file: [string, number] }
  | { date: string };

export type Send = (input: Input) => void;
