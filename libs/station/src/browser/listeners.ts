// Those who have asked to hear of something.
export class Listeners<News = void> {
  private readonly all = new Set<(news: News) => void>();

  /** Returns the way to stop listening. */
  add(listener: (news: News) => void): () => void {
    this.all.add(listener);
    return () => void this.all.delete(listener);
  }

  call(news: News): void {
    for (const listener of [...this.all]) listener(news);
  }
}
