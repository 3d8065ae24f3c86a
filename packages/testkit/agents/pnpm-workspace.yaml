updateNotifier: false
