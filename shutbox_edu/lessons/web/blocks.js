// esbuild takes in every script in steps/web, so a new block is listed nowhere.

import "#engine/toy.css";

export const block = (app, each) => require(`../steps/web/${each.type}.js`).default(app, each);
