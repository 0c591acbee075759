import browser from "../browser/playwright.config.js";

export default { ...browser, timeout: 1_200_000 };
