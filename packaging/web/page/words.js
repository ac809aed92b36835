// What the page itself says. The game has its own catalogs. The Chinese is model-made.
const CHINESE = {
  'Loading…': '加载中…',
  'This game is open in another tab. Close that one, and it will start here.': '游戏已在另一个标签页中打开。关闭那个标签页后，游戏将在这里开始。',
  'The game could not start.': '游戏无法启动。',
  'The game has stopped.': '游戏已停止运行。',
  'The game has ended.': '游戏已结束。',
  'Start again': '重新开始',
  'This browser does not let the page keep anything, so your saves and key will be lost when it closes.':
    '此浏览器不允许本页面保存数据，关闭页面后存档和密钥将会丢失。',
  'The browser could not store your progress; its storage may be full. Export your save before you close this page.':
    '浏览器无法保存进度，存储空间可能已满。请在关闭本页面前导出存档。',
  'A font or a sound could not be fetched. The page will keep trying.': '字体或声音下载失败，页面会继续重试。',
  'Use': '互动',
  'Attack': '攻击',
  'Dodge': '闪避',
  'Bag': '背包',
  'Item': '道具',
  'Tool': '工具',
  'Map': '地图',
  'Journal': '日志',
  'Chat': '聊天',
  'Back': '返回',
  'Menu': '菜单',
  'Full screen': '全屏',
  'Download my key': '下载我的密钥',
  'Use a key from a file': '使用文件中的密钥',
  'Licences': '许可证',
  'You have no key yet. It is made when you first play.': '你还没有密钥。首次游玩时会自动生成。',
  'That file is not a Wayfare key.': '该文件不是 Wayfare 密钥。',
  'Replace your key, and start the page again? Characters in friends’ games belong to the present key, which is downloaded first.':
    '要替换密钥并重新打开页面吗？你在朋友游戏中的角色属于当前密钥，当前密钥会先被下载。',
};

export const tr = (text) => (navigator.language.startsWith('zh') && CHINESE[text]) || text;
