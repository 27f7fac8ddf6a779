lesson-aim-title = 围棋的目标
lesson-aim-idea = 围棋是比谁围得多的游戏。黑白双方轮流把棋子下在交叉点上，落子后不能移动。双方都用棋子筑起围墙，争取围出比对方更大的地盘。
lesson-aim-task-1 = 你执黑。请下在带圆圈的点上，把围墙筑好。
lesson-aim-wrong-1 = 围墙上还有缺口，就在圆圈那里。
lesson-aim-done = 围墙后面的 25 个空点都是你的，白方只有 8 个。不过棋子是会被吃掉的，筑墙要小心。接下来就学这个。

lesson-liberties-title = 气
lesson-liberties-idea = 沿着线与棋子紧邻的空点，叫作它的“气”。这颗黑子有四口气，已用圆圈标出。
lesson-liberties-task-1 = 请堵住带标记白子的一口气，这叫“紧气”。
lesson-liberties-diagonal = 差一点！这个点和白子之间没有线相连，斜对角不算气。
lesson-liberties-wrong-1 = 白子仍有四口气。请沿着线，紧挨着它下。
lesson-liberties-done = 对了，白子还剩三口气。只要还有一口气，棋子就能留在棋盘上。

lesson-capture-title = 提子
lesson-capture-idea = 沿着线连在一起的同色棋子是一块棋，它们的气是共用的。堵住一块棋的最后一口气，就能把它整块从棋盘上拿走，这叫“提子”。
lesson-capture-task-1 = 请提掉带标记的两颗棋子。
lesson-capture-wrong-1 = 它们还有一口气。找找与它们紧邻的唯一空点。
lesson-capture-done = 提掉了！这两颗棋子成了你的提子，终局时每颗算一目。

lesson-atari-title = 打吃
lesson-atari-idea = 一颗子或一块棋只剩一口气，就是被“打吃”了：对方下一手就能提掉它。这时紧挨着它再下一子，往往就能逃脱，因为棋子连得多了，气也可能变多。
lesson-atari-task-1 = 你带标记的棋子被打吃了，请救出它。
lesson-atari-diagonal = 斜对角的棋子不算相连，你的棋子仍然只有一口气。
lesson-atari-wrong-1 = 白方下一手就会提掉你的棋子。白方会下在哪里？抢先下在那里。
lesson-atari-done = 得救了！两颗黑子连成一块，有三口气。

lesson-suicide-title = 禁入点
lesson-suicide-idea = 如果落子后自己的棋没有气，就不能下在那里。只有一个例外：这手棋能提掉对方的棋子。因为先提子，自己的棋就有气了。
lesson-suicide-task-1 = 两个带圆圈的点中，只有一个可以下。请下在那里。
lesson-suicide-wrong-1 = 试试带圆圈的点。哪块白棋已经没有别的气了？
lesson-suicide-done = 没错！那是这块白棋的最后一口气，所以你提掉了它。另一块白棋还有外气，暂时不能下进它的角里。

lesson-ko-title = 打劫
lesson-ko-idea = 白方刚在上边提掉一子。如果你马上提回，白方也能再提，就会没完没了。这种棋形叫“劫”，规则要求你先在别处下一手。最好下一手让白方不得不应的棋，这叫“找劫材”。
lesson-ko-task-1 = 请找劫材：打吃带标记的两颗棋子。
lesson-ko-wrong-1 = 白方可以不理这手棋，直接粘劫。请紧带标记棋子的气。
lesson-ko-task-2 = 白方应劫了。现在把劫提回来。
lesson-ko-wrong-2 = 劫在上边。请下在你刚才被提掉棋子的地方。
lesson-ko-done = 很好。现在轮到白方必须先下别处，你就有机会粘劫了。

lesson-cutting-title = 切断
lesson-cutting-idea = 斜对角的棋子并没有连在一起。下在它们之间，就叫“断”：对方的一块强棋会变成两块弱棋，两边都得照顾。
lesson-cutting-task-1 = 请切断带标记的两颗棋子。
lesson-cutting-peep = 这只是威胁要断，白方马上就会接上。请直接下在能把它们连起来的那个点上。
lesson-cutting-wrong-1 = 白方只要一手就能把两块棋连起来。请抢先占住那个点。
lesson-cutting-done = 断开了！白方再也不能一手连上。也要留意自己棋子之间的断点。

lesson-ladder-title = 征子
lesson-ladder-idea = 有些棋子能跑，却逃不掉。如果它每跑一步都只有两口气，你就可以左右交替连续打吃，一直把它赶到棋盘边上。这叫“征子”，俗称“扭羊头”。
lesson-ladder-task-1 = 请打吃带标记的棋子，让它逃跑后也只有两口气。
lesson-ladder-other-side = 这是打吃，但白子往下一跑就有三口气。试试从另一边打吃。
lesson-ladder-wrong-1 = 征子必须每手都打吃。请堵住这颗棋子两口气中的一口。
lesson-ladder-task-2 = 继续打吃，直到提掉白棋。要迎头挡住它逃跑的方向。
lesson-ladder-wrong-2 = 这样就征不掉了。紧气时，要确保白棋逃跑后最多只有两口气。
lesson-ladder-done = 全部吃掉了！自己的棋子被征时可别逃，每逃一步只会多送一子。

lesson-net-title = 枷吃
lesson-net-idea = 征子的路上如果有对方的棋子，就征不掉。“枷”则不用追：隔开一步下，同时挡住两条出路。
lesson-net-task-1 = 请枷住带标记的棋子。
lesson-net-ladder = 这是征子，但白棋跑到下方的白子那里就逃掉了。不要紧贴着带标记的棋子下。
lesson-net-wrong-1 = 这样白棋还有路可逃。哪个点同时紧挨着它的两口气？
lesson-net-task-2 = 白棋想冲出去。请挡住每条出路，直到提掉它。
lesson-net-wrong-2 = 这样白棋就冲出去了。请堵住它刚下的那颗子旁边的气。
lesson-net-done = 吃掉了！远处的棋子破不了枷，所以能枷就不要征。

lesson-snapback-title = 倒扑
lesson-snapback-idea = 提子的那手棋，也会占掉自己的一口气。所以有时值得先送一子：对方提掉它之后如果只剩一口气，你就能马上整块提回来。这叫“倒扑”。
lesson-snapback-task-1 = 请送掉一子，吃掉带标记的两颗棋子。
lesson-snapback-other-side = 这是打吃，但白方会和右边的棋子连上。请下在白方要连接的地方。
lesson-snapback-wrong-1 = 白方会和右边的棋子连上。在带标记棋子的两口气中选一口试试。
lesson-snapback-task-2 = 白方提掉了你的棋子。数一数白棋的气，再落子。
lesson-snapback-wrong-2 = 三颗白子只剩一口气，就在你刚才被提掉棋子的地方。可以马上下在那里。
lesson-snapback-done = 一子换三子！这不是劫，因为局面没有回到原样。

lesson-two-eyes-title = 两眼活棋
lesson-two-eyes-idea = 一块棋内部围住的空处叫作“眼”。有两只独立的眼，这块棋就不会被提掉：对方必须同时填上两只眼，可哪一只都下不进去。这样的棋就是活棋。
lesson-two-eyes-task-1 = 你的棋被包围了。请做出两只眼。
lesson-two-eyes-one-eye = 剩下的两个空点连在一起，只算一只眼。请把空处一分为二。
lesson-two-eyes-wrong-1 = 白方会点进来，让你只剩一只眼。看看黑棋内部的三个空点。
lesson-two-eyes-done = 两只眼做成了！只要你不自己填眼，这块棋直到终局都是安全的。

lesson-one-eye-title = 一只眼活不了
lesson-one-eye-idea = 被包围又做不出两只眼的棋是死棋，迟早会被提掉。对方做眼的要点，往往也是你的要点。
lesson-one-eye-task-1 = 请阻止白方做出两只眼。
lesson-one-eye-beside = 白方会下在最角上，提掉你的棋子，做出两只眼。
lesson-one-eye-wrong-1 = 白方会把空处一分为二，做成活棋。找到那个要点，抢先占住。
lesson-one-eye-task-2 = 白方在打吃你的棋子，但自己也只剩一口气了。请提掉这块白棋。
lesson-one-eye-wrong-2 = 白棋的最后一口气在它的角里。这手棋能提子，所以可以下。
lesson-one-eye-done = 下得好。实战中不必动手提死棋，终局时直接拿掉就行。

lesson-false-eye-title = 假眼
lesson-false-eye-idea = 围成眼的棋子连得牢，才是真眼。如果其中几颗会被切断、打吃，为了救它们就只好自己把眼填上。这样的眼是“假眼”，不能用来做活。
lesson-false-eye-task-1 = 白棋看起来有两只眼。请把带圆圈的那只变成假眼。
lesson-false-eye-wrong-1 = 白方会把棋子全部连上，两只眼就都是真眼了。请抢先占住那个点。
lesson-false-eye-task-2 = 为了救两颗子，白方填上了假眼。请提掉这块白棋。
lesson-false-eye-wrong-2 = 白棋的最后一口气，就是角上那只唯一的真眼。
lesson-false-eye-done = 它只有一只真眼。辨别假眼要看眼的斜对角：在棋盘边上，那里有一颗对方的棋子就够了。

lesson-seki-title = 双活
lesson-seki-idea = 有时黑白两块棋共用最后两口气。谁先紧气，谁的棋就会被提，所以双方都不下，两块棋没有两只眼也都能活。这种局面叫“双活”。
lesson-seki-task-1 = 请做成双活，救出带标记的两颗棋子。
lesson-seki-wrong-1 = 白方会下在两颗黑子中间，把它们吃掉。请把它们连起来。
lesson-seki-task-2 = 白方不敢紧气，停了一手。你也要沉得住气。
lesson-seki-self-atari = 这样黑棋只剩一口气，四颗子都会被白方提掉。双活的地方不要动。
lesson-seki-wrong-2 = 这手棋没有坏处，但双活不需要再补棋。请选择“停一手”。
lesson-seki-done = 对了。两块棋都会留到终局，它们之间的空点不属于任何一方。

lesson-territory-title = 围地
lesson-territory-idea = 只由你的棋子围住的空点就是你的地盘，每个点算一目。棋盘的边缘是天然的围墙。
lesson-territory-task-1 = 左边快是你的了。请封住缺口，尽量多围一些。
lesson-territory-too-far-in = 缺口封住了，但这个点本来可以是你的一目。再往外下一点。
lesson-territory-wrong-1 = 白棋还是能钻进来。找找围墙上的缺口。
lesson-territory-done = 封住了！你围了 21 目，白方围了 14 目。

lesson-passing-title = 停一手
lesson-passing-idea = 轮到你时，也可以不落子，停一手。双方接连停一手，对局就结束。等边界都已封好、再下也没有好处时，就该停一手了。这时逃不掉的死子会从棋盘上拿走，算作提子。
lesson-passing-task-1 = 白方刚刚停了一手。你怎么下最好？
lesson-passing-wrong-1 = 下在自己的地盘里会少一目，下在白方的地盘里会成为死子。不一定非要落子。
lesson-passing-done = 没错，再下也没有好处了。双方都停了一手，对局结束，该点目了。

lesson-counting-title = 计算胜负
lesson-counting-idea = 围住的目数加上提子数，就是你的总目数。白方后下，可以得到一些补偿，叫作“贴目”。这里贴 6.5 目，所以不会有和棋。总目数多的一方获胜。
lesson-counting-task-1 = 你有 13 目。白方有 9 目，加上贴目是 15.5 目。请找出制胜的一手。
lesson-counting-wrong-1 = 这样你仍然落后。有两颗白子正被打吃，提掉它们值多少目？
lesson-counting-task-2 = 提了两子，空出的位置又多了两目。白方停了一手，请结束对局。
lesson-counting-wrong-2 = 边界都已封好，再落子只会白白损失一目。
lesson-counting-done = 围了 15 目，加上 2 颗提子，共 17 目，白方是 15.5 目。你赢了 1.5 目！现在可以实战了，和电脑下一盘 9 路棋吧。
