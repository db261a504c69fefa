export const WEBHOOKS = '{ session { webhooks { id name kind host failure retryAt } } }';
export const DISCORD_PING = '{ session { discordPing } }';
