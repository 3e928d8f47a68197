/** Where the page is, and what its address asks for. */
export class Place {
  constructor() {
    this.top = new URL(document.baseURI);
    this.secure = this.top.protocol === 'https:';
    this.host = this.top.hostname.replace(/^\[|\]$/g, '');
    this.port = Number(this.top.port) || (this.secure ? 443 : 80);
    this.prefix = this.top.pathname.slice(0, -1);
    const inRoom = /^\/rooms\//i.test(location.pathname.slice(this.prefix.length));
    this.roomUrl = inRoom ? location.origin + location.pathname : '';
    const query = new URLSearchParams(location.search);
    this.name = query.get('name') || '';
    this.describes = query.has('describe');
    this.locales = navigator.languages.map((tag) => tag.replace('-', '_'));
  }

  /**
   * Makes the address bar an invitation, without the player's name, and the place that a reload leads to.
   * @param {string} room Empty for the lobby.
   */
  show(room) {
    const url = new URL(room ? `rooms/${room}` : '', this.top);
    url.search = this.describes ? 'describe' : '';
    history.replaceState(null, '', url);
  }
}
