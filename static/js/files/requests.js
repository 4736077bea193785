// The name and path that this call was released under.
import { api } from "../lib/api.js";

/** @type {(url: string, body: Blob | object) => Promise<any>} */
export const post = (url, body) => api(url, { body });
