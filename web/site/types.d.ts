// What the game says about its screen. `src/app/shell/description.rs` must match.

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Control {
  number: number;
  name: string;
  state: "normal" | "latched" | "dimmed";
  is_focused: boolean;
}

export interface Figure {
  number: number;
  hash: number;
  width: number;
  height: number;
}

/** A part of a small display's page. `src/ui/page/node/mod.rs` must match. */
export interface Node {
  kind: string;
  classes?: string[];
  text?: string;
  /** What a screen reader says in place of this node. */
  spoken?: string;
  ink?: string;
  paint?: string;
  /** The node's share of a row's width, or how full a meter is. */
  share?: number;
  icon?: string[];
  figure?: Figure;
  /** The part of the frame that this node shows. */
  viewport?: Rect;
  part?: ListPart;
  control?: Control;
  children?: Node[];
}

/** Which items of a long list are a node's children. */
export interface ListPart {
  first: number;
  /** How many items the whole list has. */
  count: number;
  selected: number;
}

export interface ScreenDescription {
  language: string;
  title: string;
  status: string;
  is_notice: boolean;
  is_still: boolean;
  /** How many screens lie under this one. */
  depth: number;
  /** Changes whenever another screen or dialog has the input. */
  place: string;
  /** Names the game in play, for a reload to find it by. Empty if there is none. */
  bookmark: string;
  news: string;
  field: { heading: string; text: string; is_suggestion: boolean } | null;
  selectable: string | null;
  passages: string[];
  controls: Control[];
  bar: Node | null;
  page: Node | null;
  dialog: Node | null;
}

export interface Environment {
  is_touch: boolean;
  is_compact: boolean;
  prefers_stillness: boolean;
  has_full_screen: boolean;
  is_installed: boolean;
}

export type ShareOutcome =
  "copied" | "sent" | { saved: string } | { downloading: [string, boolean] } | { refused: string };

/** What the page tells the game. `src/host/web/input.rs` must match. */
export type Input =
  | "tick"
  | "leave"
  | "touch"
  | "back"
  | "interrupt"
  | "no_clipboard"
  | { storage_is_temporary: boolean }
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
  | { environment: Environment }
  | { scrolled: [number, number] }
  | { shared: ShareOutcome }
  | { full_screen: boolean }
  | { file: [string, number] }
  | { date: string };

export type Send = (input: Input) => void;

declare global {
  interface Window {
    /** The Save dialog, which only Chromium has. */
    showSaveFilePicker?: (options: { suggestedName: string }) => Promise<FileSystemFileHandle>;
  }
}
