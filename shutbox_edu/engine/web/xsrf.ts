// What proves to the server that a form came from one of its own pages.

export const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
