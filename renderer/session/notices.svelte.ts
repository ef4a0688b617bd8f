export interface NoticeOptions {
  tone?: 'info' | 'warning' | 'error';
  action?: { label: string; run(): void };
  /** It takes the place of an earlier notice with the same topic. */
  topic?: string;
}

export interface Notice extends NoticeOptions {
  id: number;
  message: string;
}

const MAX_SHOWN = 3;

/** Short messages that need no answer. */
class Notices {
  shown: readonly Notice[] = $state.raw([]);
  #lastId = 0;

  add(message: string, options: NoticeOptions = {}): void {
    const others = this.shown.filter(
      (notice) => (notice.topic ?? notice.message) !== (options.topic ?? message),
    );
    this.shown = [...others, { ...options, id: ++this.#lastId, message }].slice(-MAX_SHOWN);
  }

  dismiss(id: number): void {
    this.shown = this.shown.filter((notice) => notice.id !== id);
  }
}

export const notices = new Notices();
