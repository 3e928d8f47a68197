/** Where the page came from, and the options in its first address. */
export class Place {
  constructor() {
    this.top = new URL(document.baseURI);
    this.secure = this.top.protocol === 'https:';
    this.host = this.top.hostname.replace(/^\[|\]$/g, '');
    this.port = Number(this.top.port) || (this.secure ? 443 : 80);
    this.prefix = this.top.pathname.slice(0, -1);
    const query = new URLSearchParams(location.search);
    this.name = query.get('name') || '';
    this.describes = query.has('describe');
    this.locales = navigator.languages.map((tag) => tag.replace('-', '_'));
  }
}
