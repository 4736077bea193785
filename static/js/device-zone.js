// Tells the server this device's time zone, for a player who has not chosen one.

export const deviceZone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";

document.cookie = `zone=${deviceZone}; path=/; SameSite=Lax`;
