<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>DescentLab</name>
    <message>
        <source>*Gradient descent* repeats one step: move the way that J falls, against its slope.</source>
        <translation>*梯度下降*反复做同一件事：朝 J 减小的方向走一步。</translation>
    </message>
    <message>
        <source>*Stochastic gradient descent* steps after every single row, using that row&apos;s error alone. There is no sum:</source>
        <translation>*随机梯度下降*每读一行就走一步，只用这一行的误差，不需要求和：</translation>
    </message>
    <message>
        <source>1 for a perfect fit, 0 for one no better than always predicting the mean of y, and negative for a worse one.</source>
        <translation>完美拟合时为 1；与总是预测 y 的平均值一样好时为 0；更差时为负。</translation>
    </message>
    <message>
        <source>A ({theta0}, {theta1}), B ({b0}, {b1}) and C ({c0}, {c1}).</source>
        <translation>A ({theta0}, {theta1})，B ({b0}, {b1})，C ({c0}, {c1})。</translation>
    </message>
    <message>
        <source>A *contour plot* is the bowl seen from above, like a hiker&apos;s map. Each ring, or contour, joins places with the same J.</source>
        <translation>*等高线图*就是从正上方看这只碗，好比登山用的地形图。每一圈等高线把 J 相同的位置连在一起。</translation>
    </message>
    <message>
        <source>A *matrix* is a table of numbers. The features of these three houses, without the prices, form one, called X.</source>
        <translation>*矩阵*就是一张数表。这三套房子的特征（不含价格）就构成一个矩阵，记作 X。</translation>
    </message>
    <message>
        <source>A batch step reads every row, which is costly when m is large.</source>
        <translation>批量梯度下降每一步都要读所有行，m 很大时很费时。</translation>
    </message>
    <message>
        <source>A change so small that a program may take it for none, and stop.</source>
        <translation>小到程序可以当作没有变化、从而停下的变化量。</translation>
    </message>
    <message>
        <source>A computer need not look round. It cuts J twice through the dot: once with only θ₀ changing, and once with only θ₁. Each cut has a slope, and asks for a move of its own.</source>
        <translation>计算机不必环顾四周。它过圆点把 J 切两刀：一次只让 θ₀ 变，一次只让 θ₁ 变。每个截面都有自己的斜率，各自决定一段移动。</translation>
    </message>
    <message>
        <source>A contour joins places of equal cost, and an inner ring always fits better.</source>
        <translation>等高线连接代价相同的位置，越靠内的圈拟合得越好。</translation>
    </message>
    <message>
        <source>A costs {cost}, B {b_cost} and C {c_cost}. C ignores size, but at least it runs through the middle of the prices.</source>
        <translation>A 的代价是 {cost}，B 是 {b_cost}，C 是 {c_cost}。C 完全不考虑面积，但至少从房价的中间穿过。</translation>
    </message>
    <message>
        <source>A feature with large values makes the bowl a long, narrow valley.</source>
        <translation>特征的数值很大时，碗会变成一条又长又窄的山谷。</translation>
    </message>
    <message>
        <source>A good fit: θ₀ = {theta0} and θ₁ = {theta1}. No straight line passes through every dot.</source>
        <translation>拟合得不错：θ₀ = {theta0}，θ₁ = {theta1}。没有哪条直线能穿过所有的点。</translation>
    </message>
    <message>
        <source>A good line has about as many dots above it as below, at both ends.</source>
        <translation>好的直线，两端都是上方和下方的点差不多一样多。</translation>
    </message>
    <message>
        <source>A has made one step, to J = {batch_cost}. B has made {m}, to J = {own_cost}; the lowest possible is {lowest}.</source>
        <translation>A 只走了一步，J = {batch_cost}。B 走了 {m} 步，J = {own_cost}；而最小值是 {lowest}。</translation>
    </message>
    <message>
        <source>A higher degree never scores worse on its training set, yet may predict far worse.</source>
        <translation>次数越高，在训练集上的评分绝不会更差，预测却可能差得多。</translation>
    </message>
    <message>
        <source>A hypothesis h turns any x into a prediction. Ours is a line with two parameters.</source>
        <translation>假设函数 h 把任何 x 变成预测值。我们用的是有两个参数的直线。</translation>
    </message>
    <message>
        <source>A list of numbers in a fixed order, such as all the parameters.</source>
        <translation>按固定顺序写在一起的一组数，例如全部参数。</translation>
    </message>
    <message>
        <source>A makes a *simultaneous update*: both slopes first, then both changes. B takes θ₁ to {in_turn}, not {theta1}. It often reaches the minimum too, which hides the slip, but it is another algorithm.</source>
        <translation>A 是*同时更新*：先求两个斜率，再改两个参数。B 把 θ₁ 改成了 {in_turn}，而不是 {theta1}。它往往也能到达最小值点，所以这个错误不易察觉，但它是另一种算法。</translation>
    </message>
    <message>
        <source>A matrix with its rows and columns swapped.</source>
        <translation>把矩阵的行与列互换。</translation>
    </message>
    <message>
        <source>A new input must be in the same unit as the training set: here, thousands of square feet.</source>
        <translation>新的输入必须和训练集使用同样的单位，这里是千平方英尺。</translation>
    </message>
    <message>
        <source>A number that learning chooses. θ₀ is the line&apos;s height at x = 0, and θ₁ its rise for each unit of x.</source>
        <translation>由学习选出的数。θ₀ 是直线在 x = 0 处的高度，θ₁ 是 x 每增加一个单位时直线升高多少。</translation>
    </message>
    <message>
        <source>A parabola is enough. J fell from {straight} to {cost}.</source>
        <translation>一条抛物线就够了。J 从 {straight} 降到了 {cost}。</translation>
    </message>
    <message>
        <source>A pin keeps a line and its cost on show. Three pins will hint at the shape of J.</source>
        <translation>做一个标记，就能把一条直线和它的代价留在图上。三个标记就能勾出 J 的大致形状。</translation>
    </message>
    <message>
        <source>A place with nothing lower nearby, though there may be somewhere else.</source>
        <translation>附近没有更低之处的位置，但别处可能还有更低的。</translation>
    </message>
    <message>
        <source>A prediction minus the true value: h(x) − y. Statistics books call y − h(x) the residual.</source>
        <translation>预测值减去真实值：h(x) − y。统计学教材把 y − h(x) 称为误差，符号相反。</translation>
    </message>
    <message>
        <source>A price depends on more than size. Call the size x₁ and the number of bedrooms x₂, and give each a parameter. With n features, and x₀ = 1 for θ₀ to multiply, that is one sum:</source>
        <translation>房价不只取决于面积。把面积记作 x₁，卧室数记作 x₂，各配一个参数。有 n 个特征时，再令 x₀ = 1 与 θ₀ 相乘，就能写成一个求和式：</translation>
    </message>
    <message>
        <source>A procedure that takes a training set and gives back a hypothesis.</source>
        <translation>输入训练集、输出假设函数的过程。</translation>
    </message>
    <message>
        <source>A row of numbers on which arithmetic acts all at once. NumPy gives Python its arrays.</source>
        <translation>一组可以整体参与运算的数。Python 的数组由 NumPy 提供。</translation>
    </message>
    <message>
        <source>A rule that turns a size into a predicted price is a *hypothesis*, h. We begin with the simplest that can follow a trend, a straight line. With one feature, that is *univariate linear regression*:</source>
        <translation>把面积换算成预测价格的规则叫作*假设函数*，记作 h。能反映趋势的规则里直线最简单，我们就从它开始。只有一个特征时，这叫*单变量线性回归*：</translation>
    </message>
    <message>
        <source>A run has *converged* when it has practically reached the minimum. We begin with a very small learning rate, α = {alpha}.</source>
        <translation>一次运行几乎到达最小值点时，就说它*收敛*了。我们先用很小的学习率 α = {alpha}。</translation>
    </message>
    <message>
        <source>A short way to write very large and very small numbers. The number after the e is a power of ten.</source>
        <translation>书写很大或很小的数的简便方法。e 后面的数是十的指数。</translation>
    </message>
    <message>
        <source>A slope is negative where walking to the right takes you down.</source>
        <translation>向右走是下坡的地方，斜率为负。</translation>
    </message>
    <message>
        <source>A starts just below a hilltop. What would a ball do on the hill&apos;s other flank?</source>
        <translation>A 的起点就在山顶下方。把球放在山的另一侧，它会往哪里滚？</translation>
    </message>
    <message>
        <source>A step is α times the slope, not α alone. What is the slope of a level tangent?</source>
        <translation>一步的大小是 α 乘以斜率，而不是 α 本身。水平切线的斜率是多少？</translation>
    </message>
    <message>
        <source>A straight line underfits: its test J is {test_cost}. Look for the lowest triangle.</source>
        <translation>直线欠拟合：它的测试集 J 是 {test_cost}。请找最低的那个三角形。</translation>
    </message>
    <message>
        <source>A table of numbers. An entry is named by its row, and then its column.</source>
        <translation>一张数表。其中的元素先按行号、再按列号来指明。</translation>
    </message>
    <message>
        <source>A tilts the right way, but runs below the houses. Another dot is on a ring further in.</source>
        <translation>A 的倾斜方向是对的，但整条线都偏低。另有一个点在更靠内的圈上。</translation>
    </message>
    <message>
        <source>A training set has m examples, each an input x with its answer y.</source>
        <translation>训练集有 m 个样本，每个样本是一个输入 x 和它的答案 y。</translation>
    </message>
    <message>
        <source>A, because its steps are exact</source>
        <translation>A，因为它的每一步都是精确的</translation>
    </message>
    <message>
        <source>A, the rising line</source>
        <translation>A，上升的直线</translation>
    </message>
    <message>
        <source>About halfway</source>
        <translation>大约走了一半</translation>
    </message>
    <message>
        <source>Add the error to one sum, and the error times `x[i]` to the other.</source>
        <translation>一个和加上误差，另一个加上误差乘以 `x[i]`。</translation>
    </message>
    <message>
        <source>Add the three errors, and then look at how well the line fits.</source>
        <translation>把三个误差加起来，再看看直线拟合得怎么样。</translation>
    </message>
    <message>
        <source>Add the two errors, and divide by m = {m}.</source>
        <translation>把两个误差相加，再除以 m = {m}。</translation>
    </message>
    <message>
        <source>Add up what follows, once for each example.</source>
        <translation>把后面的式子对每个样本各算一次，再加起来。</translation>
    </message>
    <message>
        <source>Add {error} × {x} and ({second}) × {second_x}, then divide by m = {m}.</source>
        <translation>把 {error} × {x} 与 ({second}) × {second_x} 相加，再除以 m = {m}。</translation>
    </message>
    <message>
        <source>After {end} steps it has converged, to θ₀ = {theta0} and θ₁ = {theta1}. It found the line from the slopes alone.</source>
        <translation>经过 {end} 步，它收敛到 θ₀ = {theta0}，θ₁ = {theta1}。它只靠斜率就找到了这条直线。</translation>
    </message>
    <message>
        <source>All at the same place</source>
        <translation>都停在同一个位置</translation>
    </message>
    <message>
        <source>All reach J = {lowest}. On a convex J, every local minimum is global. For a line there is just one, unless every example has the same x.</source>
        <translation>三者都到达 J = {lowest}。凸函数的局部最小值一定是全局最小值。拟合直线时，最小值点只有一个，除非所有样本的 x 都相同。</translation>
    </message>
    <message>
        <source>All the partial derivatives of J together. It points the steepest way up, so −∇J points the steepest way down.</source>
        <translation>J 的全部偏导数合在一起。它指向最陡的上坡方向，所以 −∇J 指向最陡的下坡方向。</translation>
    </message>
    <message>
        <source>Almost where it started</source>
        <translation>几乎还在原地</translation>
    </message>
    <message>
        <source>An answer box does arithmetic: you may type a sum with + − * / and brackets.</source>
        <translation>答案框会做算术：可以输入带 + − * / 和括号的算式。</translation>
    </message>
    <message>
        <source>An entry is named by two small numbers: first its row, then its column, both counted from 1.</source>
        <translation>其中的元素用两个下标表示：先行号，后列号，都从 1 数起。</translation>
    </message>
    <message>
        <source>An error is the prediction minus the true value.</source>
        <translation>误差是预测值减去真实值。</translation>
    </message>
    <message>
        <source>An input, written x, such as the size of a house. With n of them they are x₁ to xₙ.</source>
        <translation>输入，记作 x，例如房子的面积。有 n 个特征时记作 x₁ 到 xₙ。</translation>
    </message>
    <message>
        <source>Any size among those of the dots will do.</source>
        <translation>在图中各点的面积范围内任选一个即可。</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Arrays do a sum over all the rows in one line.</source>
        <translation>用数组，一行代码就能对所有行求和。</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>赋值</translation>
    </message>
    <message>
        <source>At ({theta0}, {theta1}), ∂J/∂θ₀ = {slope0} and ∂J/∂θ₁ = {slope1}. With α = {alpha}, what is temp1?</source>
        <translation>在 ({theta0}, {theta1}) 处，∂J/∂θ₀ = {slope0}，∂J/∂θ₁ = {slope1}。取 α = {alpha}，temp1 是多少？</translation>
    </message>
    <message>
        <source>At its best value</source>
        <translation>已经到达最优值</translation>
    </message>
    <message>
        <source>At step {step}, J = {cost}. Press “Play” when you are ready.</source>
        <translation>第 {step} 步时 J = {cost}。看明白后单击“播放”。</translation>
    </message>
    <message>
        <source>At step {step}, θ₁ is {theta1} and still on its way. Press “Play” to go on.</source>
        <translation>第 {step} 步时 θ₁ 是 {theta1}，还在路上。单击“播放”继续。</translation>
    </message>
    <message>
        <source>At the minimum every slope of J is zero. That gives one linear equation for each parameter. Together they are the *normal equation*:</source>
        <translation>在最小值点，J 的每个斜率都是零。于是每个参数给出一个一次方程，合起来就是*正规方程*：</translation>
    </message>
    <message>
        <source>At the minimum the slope is zero, and descent stands still by itself.</source>
        <translation>最小值点的斜率为零，梯度下降到了那里自己就会停住。</translation>
    </message>
    <message>
        <source>At θ₁ = {theta1} it is {slope1}. That is positive, so J rises to the right.</source>
        <translation>在 θ₁ = {theta1} 处，导数是 {slope1}。它是正的，所以向右走 J 会上升。</translation>
    </message>
    <message>
        <source>At θ₁ = {theta1} the errors are {error}, {second} and {third}. What is J, to two decimals?</source>
        <translation>θ₁ = {theta1} 时，三个误差是 {error}、{second} 和 {third}。J 是多少？保留两位小数。</translation>
    </message>
    <message>
        <source>Axes on which equal distances stand for equal factors, so that small and large numbers both show.</source>
        <translation>相同的距离代表相同倍数的坐标轴，很小和很大的数都能看清。</translation>
    </message>
    <message>
        <source>B ends at J = {cost} and A at {before}, though they began only {apart} apart. B has found the *global minimum*, the lowest place of all. A cannot tell that it has not: the slopes are zero at both.</source>
        <translation>两个起点只相距 {apart}，B 却停在 J = {cost}，A 停在 {before}。B 找到的是*全局最小值*，即所有位置中最低的那个。A 无从知道自己没找到：两处的斜率都是零。</translation>
    </message>
    <message>
        <source>B rests at J = {cost}, which is no lower than A. Try on another side of A&apos;s start.</source>
        <translation>B 停在 J = {cost}，并不比 A 低。到 A 起点的另一侧试试。</translation>
    </message>
    <message>
        <source>B says that larger houses are cheaper. Its ring is the outermost of the three.</source>
        <translation>B 认为房子越大越便宜。三者之中，它所在的圈最靠外。</translation>
    </message>
    <message>
        <source>B, because it makes far more steps</source>
        <translation>B，因为它走的步数多得多</translation>
    </message>
    <message>
        <source>B, the falling line</source>
        <translation>B，下降的直线</translation>
    </message>
    <message>
        <source>Back to the first three points. The score is the *cost function* J, in full the *squared-error cost function*. Lower is better. *Σ* means “add up over all m examples”.</source>
        <translation>回到最初的三个点。这个评分叫作*代价函数* J，全称*平方误差代价函数*，越小越好。*Σ* 表示“对全部 m 个样本求和”。</translation>
    </message>
    <message>
        <source>Back to the houses, with both parameters free. The cost now depends on two numbers:</source>
        <translation>回到房价的例子，这次两个参数都可以变。代价现在取决于两个数：</translation>
    </message>
    <message>
        <source>Batch and stochastic</source>
        <translation>批量与随机梯度下降</translation>
    </message>
    <message>
        <source>Batch gradient descent repeats that, on all m examples, until it converges.</source>
        <translation>批量梯度下降用全部 m 个样本不断重复这一过程，直到收敛。</translation>
    </message>
    <message>
        <source>Begin with `for step in range(steps):`. Inside it, get both slopes, and then change both parameters. Return after the loop.</source>
        <translation>先写 `for step in range(steps):`。在循环里先求两个斜率，再改两个参数。循环结束后再返回。</translation>
    </message>
    <message>
        <source>Blue is low and warm is high.</source>
        <translation>蓝色表示低，暖色表示高。</translation>
    </message>
    <message>
        <source>Both move by the same amount, so both use the same slope. What should differ?</source>
        <translation>两者移动得一样多，说明用的是同一个斜率。它们本该有什么不同？</translation>
    </message>
    <message>
        <source>Both sums begin with the same error as the cost did. Is it squared here?</source>
        <translation>两个和用到的误差与代价函数里的相同。这里要平方吗？</translation>
    </message>
    <message>
        <source>Both: the order makes no difference</source>
        <translation>都是：顺序没有影响</translation>
    </message>
    <message>
        <source>Bowl-shaped: never bending downwards, so that every local minimum is global. Some calculus books call this shape concave up.</source>
        <translation>碗形、绝不向下弯的函数，它的局部最小值一定是全局最小值。注意：常用的《高等数学》教材把这种形状称为“凹”。</translation>
    </message>
    <message>
        <source>Bring the dot to the bottom of the cut along θ₀, where its tangent is level.</source>
        <translation>把圆点移到沿 θ₀ 的截面的最低处，那里的切线是水平的。</translation>
    </message>
    <message>
        <source>Bringing a feature to a handy size. To standardise is to subtract its mean μ and divide by its standard deviation σ.</source>
        <translation>把特征调整到合适的大小。标准化就是减去它的平均值 μ，再除以它的标准差 σ。</translation>
    </message>
    <message>
        <source>But mind the numbers on the contour plot&apos;s axes. In truth the bowl is a long, narrow valley: very steep along θ₁, and nearly flat along θ₀.</source>
        <translation>不过请留意等高线图两根坐标轴上的数字。这只碗其实是一条又长又窄的山谷：沿 θ₁ 方向极陡，沿 θ₀ 方向几乎是平的。</translation>
    </message>
    <message>
        <source>C, the level line</source>
        <translation>C，水平的直线</translation>
    </message>
    <message>
        <source>Can {m} equations pin down {parameters} unknowns?</source>
        <translation>{m} 个方程能确定 {parameters} 个未知数吗？</translation>
    </message>
    <message>
        <source>Choosing the hypothesis whose squared errors add up to the least.</source>
        <translation>选择使误差平方和最小的假设函数。</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Click a little to the left of A&apos;s square.</source>
        <translation>在 A 的方框稍左的地方单击。</translation>
    </message>
    <message>
        <source>Click a place on the parabola where J&apos;s slope is negative.</source>
        <translation>在抛物线上单击一个 J 的斜率为负的位置。</translation>
    </message>
    <message>
        <source>Click a start for B close to A&apos;s square, and play. Make it end in the other valley.</source>
        <translation>在 A 的方框附近单击，作为 B 的起点，然后播放，让它停在另一个山谷里。</translation>
    </message>
    <message>
        <source>Click inside the ring that passes through the pins.</source>
        <translation>单击三个标记所在那一圈的内侧。</translation>
    </message>
    <message>
        <source>Click the lowest triangle.</source>
        <translation>单击最低的那个三角形。</translation>
    </message>
    <message>
        <source>Close: J = {cost}. Aim for the very middle of the innermost ring.</source>
        <translation>很接近了：J = {cost}。对准最内一圈的正中心。</translation>
    </message>
    <message>
        <source>Code without a loop over the rows is called *vectorised*. It is shorter, and on large data far faster.</source>
        <translation>不用循环逐行处理的写法叫作*向量化*。它更简短，数据量大时也快得多。</translation>
    </message>
    <message>
        <source>Coming so close to the minimum that further steps change practically nothing.</source>
        <translation>已经非常接近最小值点，再走下去也几乎不再变化。</translation>
    </message>
    <message>
        <source>Compare how far θ₀ moves in a step with how far θ₁ does.</source>
        <translation>比较一下每一步里 θ₀ 和 θ₁ 各移动了多少。</translation>
    </message>
    <message>
        <source>Compare the two values of temp1.</source>
        <translation>比较一下两个 temp1 的值。</translation>
    </message>
    <message>
        <source>Compare this formula with the last. One thing has been added inside the sum.</source>
        <translation>和上一个公式比一比：求和号里面多了一样东西。</translation>
    </message>
    <message>
        <source>Condition number</source>
        <translation>条件数</translation>
    </message>
    <message>
        <source>Contour plot / Contour</source>
        <translation>等高线图 / 等高线</translation>
    </message>
    <message>
        <source>Converged by step {end}, to the same line as before: θ₀ = {theta0} and θ₁ = {theta1} in the data&apos;s units. With the scaled parameters, scale any new x by the same μ and σ.</source>
        <translation>到第 {end} 步就收敛了，得到的还是那条直线：按原始单位，θ₀ = {theta0}，θ₁ = {theta1}。若用缩放后的参数做预测，新的 x 也要用同样的 μ 和 σ 来缩放。</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>Convex</source>
        <translation>凸函数</translation>
    </message>
    <message>
        <source>Cost function / Squared-error cost function</source>
        <translation>代价函数 / 平方误差代价函数</translation>
    </message>
    <message>
        <source>Curves and overfitting</source>
        <translation>曲线与过拟合</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Degree {degree} follows it, but a lower one does too.</source>
        <translation>{degree} 次能贴合，但更低的次数也可以。</translation>
    </message>
    <message>
        <source>Degree {degree} has J = {cost}. Suppose that we go on to degree {high}.</source>
        <translation>{degree} 次曲线的 J = {cost}。假如一直加到 {high} 次呢？</translation>
    </message>
    <message>
        <source>Degree {degree} has a test J of {test_cost}. Another triangle is lower.</source>
        <translation>{degree} 次的测试集 J 是 {test_cost}。还有更低的三角形。</translation>
    </message>
    <message>
        <source>Degree {degree}, with a test J of {test_cost}. These rows helped you choose, so a fair final score would need fresh ones. That ends the course: now try your own data.</source>
        <translation>{degree} 次，测试集 J 为 {test_cost}。这些行参与了你的选择，所以要得到公正的最终评分，还需要另一批新数据。课程到此结束，去试试你自己的数据吧。</translation>
    </message>
    <message>
        <source>Derivative / Slope of J</source>
        <translation>导数 / J 的斜率</translation>
    </message>
    <message>
        <source>Descent for linear regression</source>
        <translation>线性回归的梯度下降</translation>
    </message>
    <message>
        <source>Descent has just taken {end} steps to the θ on the right. Now find θ by the normal equation.</source>
        <translation>梯度下降刚用 {end} 步得到了右边的 θ。现在改用正规方程求 θ。</translation>
    </message>
    <message>
        <source>Descent is like walking downhill in fog: it knows only the slope under its feet.</source>
        <translation>梯度下降好比在浓雾中下山：它只知道脚下的坡度。</translation>
    </message>
    <message>
        <source>Descent knows only the slope where it stands, and stops where that is zero.</source>
        <translation>梯度下降只知道脚下的斜率，斜率为零就停下。</translation>
    </message>
    <message>
        <source>Descent then finds the parameters for the scaled x. The table also converts them back to the data&apos;s own units.</source>
        <translation>这时梯度下降求出的是对应于缩放后 x 的参数。表格还把它们换算回了数据的原始单位。</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>方向（度）</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Dividing by m takes the mean, so J does not grow just because there are more examples. The extra ½ will tidy a later formula. Neither changes which line is best.</source>
        <translation>除以 m 是取平均，这样 J 不会仅仅因为样本多就变大。多出的 ½ 是为了让后面的公式更简洁。两者都不影响哪条直线最好。</translation>
    </message>
    <message>
        <source>Does the path ever turn? Do its steps ever change in length?</source>
        <translation>路径拐过弯吗？步子的长短变过吗？</translation>
    </message>
    <message>
        <source>Drag the arrow round the dot, and let go facing the steepest way down.</source>
        <translation>绕着圆点拖动箭头，朝向最陡的下坡方向时松开。</translation>
    </message>
    <message>
        <source>Drag the dot on the contour plot until J is below {enough}. Watch the line as you go.</source>
        <translation>在等高线图上拖动圆点，直到 J 小于 {enough}。拖动时留意直线的变化。</translation>
    </message>
    <message>
        <source>Drag the dot to a place, away from the star, where the step changes θ₁ alone.</source>
        <translation>把圆点拖到离星号较远、且这一步只改变 θ₁ 的位置。</translation>
    </message>
    <message>
        <source>Drag the two rings on the line until it runs through the middle of the dots.</source>
        <translation>拖动直线上的两个圆环，让直线从这些点的中间穿过。</translation>
    </message>
    <message>
        <source>E-notation</source>
        <translation>科学记数法</translation>
    </message>
    <message>
        <source>Each batch step reads all m rows, not one.</source>
        <translation>批量梯度下降的每一步都读全部 m 行，而不是一行。</translation>
    </message>
    <message>
        <source>Each dot is a house in Portland, Oregon: its size and its price. What would a house of some other size sell for?</source>
        <translation>图中每个点是美国俄勒冈州波特兰市的一套房子：横轴是面积，纵轴是价格。换一个面积，房子该值多少钱？</translation>
    </message>
    <message>
        <source>Each feature has a parameter, and with a column of ones all the predictions are Xθ.</source>
        <translation>每个特征各有一个参数；加上一列 1 之后，全部预测值就是 Xθ。</translation>
    </message>
    <message>
        <source>Each in a minimum of its own</source>
        <translation>各自停在不同的最小值点</translation>
    </message>
    <message>
        <source>Each pair is a place on a floor, and J is the height above that place. The parabola has become a bowl. You can drag the bowl to turn it. On its scale, *k* means thousand.</source>
        <translation>每一对参数是地面上的一个位置，J 是该位置上方的高度。抛物线变成了一只碗，拖动它可以旋转。刻度中的 *k* 表示“千”。</translation>
    </message>
    <message>
        <source>Each parameter has a field of its own, just above.</source>
        <translation>上方每个参数各有一个输入框。</translation>
    </message>
    <message>
        <source>Each pin takes three moves: type the number, press Enter, press the button.</source>
        <translation>每个标记分三步：输入数字，按回车键，单击按钮。</translation>
    </message>
    <message>
        <source>Each step is one whole pass. Multiply the number of steps by m.</source>
        <translation>每一步都是完整的一轮。用步数乘以 m。</translation>
    </message>
    <message>
        <source>Each step uses all m examples, so it is called *batch gradient descent*. Here it runs on the {m} houses, with size now in thousands of square feet.</source>
        <translation>每一步都用到全部 m 个样本，所以叫作*批量梯度下降*。这里用的是那 {m} 套房子，面积的单位改成了千平方英尺。</translation>
    </message>
    <message>
        <source>Each such step is a rough guess at the right direction, but it is cheap. Back on the large training set, run A is batch, with α = {batch_alpha}, and run B is stochastic, with α = {alpha}. Each may read the data just once.</source>
        <translation>这样的每一步只是对正确方向的粗略估计，但计算量很小。回到那个大训练集：A 是批量梯度下降，α = {batch_alpha}；B 是随机梯度下降，α = {alpha}。两者都只能把数据读一轮。</translation>
    </message>
    <message>
        <source>Each θ₁ gives a different line, and so a different cost. The new plot has θ₁ across and J upwards. Its large dot is the line in the other plot.</source>
        <translation>每个 θ₁ 对应一条不同的直线，也就对应一个不同的代价。新的图以 θ₁ 为横轴、J 为纵轴，图中的大圆点代表另一幅图中的那条直线。</translation>
    </message>
    <message>
        <source>Endlessly many</source>
        <translation>无穷多组</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Even its first step is only α × slope, or {change0}. How far would {many} of those go?</source>
        <translation>它的第一步也只有 α × 斜率那么长，即 {change0}。这样的步子走 {many} 步能走多远？</translation>
    </message>
    <message>
        <source>Every step is the same as the first. Which line should have run again, and did not?</source>
        <translation>每一步都和第一步一样。哪一行本该重新执行，却没有？</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>恰好一组</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Feature scaling / Standardise</source>
        <translation>特征缩放 / 标准化</translation>
    </message>
    <message>
        <source>Feature scaling: why θ₀ is so slow</source>
        <translation>特征缩放：θ₀ 为什么收敛得这么慢</translation>
    </message>
    <message>
        <source>Fill in each cell and press Enter. The plots show what you typed.</source>
        <translation>逐格填写并按回车键。图中会画出你填的数。</translation>
    </message>
    <message>
        <source>Find a D that ends this run with J below {enough}.</source>
        <translation>找一个 D，使这次运行结束时 J 小于 {enough}。</translation>
    </message>
    <message>
        <source>Find row {i} of the table, and read its price as it stands there.</source>
        <translation>找到表格的第 {i} 行，照原样读出它的价格。</translation>
    </message>
    <message>
        <source>Find θ by</source>
        <translation>求 θ 的方法</translation>
    </message>
    <message>
        <source>First work out h({last_x}) = {theta1} × {last_x}. Then subtract y.</source>
        <translation>先算出 h({last_x}) = {theta1} × {last_x}，再减去 y。</translation>
    </message>
    <message>
        <source>First work out {size} − {mean}. Then divide by {sigma}.</source>
        <translation>先算 {size} − {mean}，再除以 {sigma}。</translation>
    </message>
    <message>
        <source>Fitting a straight line to examples that have one feature.</source>
        <translation>用直线拟合只有一个特征的样本。</translation>
    </message>
    <message>
        <source>Following the chance wobbles of the training set, and so predicting new examples badly.</source>
        <translation>把训练集中偶然的起伏也学了进去，因而对新样本预测得很差。</translation>
    </message>
    <message>
        <source>For regression, X has a first column x₀ that is all ones, and then a column for each feature. The parameters are written in order as one list, or *vector*:</source>
        <translation>做回归时，X 的第一列 x₀ 全是 1，后面每个特征占一列。把各参数按顺序写在一起，称为*向量*：</translation>
    </message>
    <message>
        <source>From then on, h works alone: a size goes in, and a price comes out.</source>
        <translation>此后只靠 h 就行：输入面积，输出价格。</translation>
    </message>
    <message>
        <source>Global minimum</source>
        <translation>全局最小值</translation>
    </message>
    <message>
        <source>Go down to the row that the first one names, and then across to the column that the second names.</source>
        <translation>先按第一个下标找到行，再按第二个下标找到列。</translation>
    </message>
    <message>
        <source>Go once all the way round, and watch the number.</source>
        <translation>先转一整圈，留意数值的变化。</translation>
    </message>
    <message>
        <source>Go up one degree at a time.</source>
        <translation>把次数一级一级往上加。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Gradient descent can be tried on any smooth J. Here are the made-up hills again.</source>
        <translation>任何光滑的 J 都可以尝试用梯度下降。这里还是那片虚构的丘陵。</translation>
    </message>
    <message>
        <source>Gradient descent in which each step averages a few rows.</source>
        <translation>每一步对少数几行取平均的梯度下降。</translation>
    </message>
    <message>
        <source>Gradient descent in which every step uses all m examples.</source>
        <translation>每一步都用到全部 m 个样本的梯度下降。</translation>
    </message>
    <message>
        <source>Gradient descent that steps after every single row, using that row alone.</source>
        <translation>每读一行就走一步、只用这一行的梯度下降。</translation>
    </message>
    <message>
        <source>Head for the darkest blue.</source>
        <translation>朝最深的蓝色移动。</translation>
    </message>
    <message>
        <source>Here are the houses in plain square feet, so x is in the thousands. ∂J/∂θ₁ has x as a factor, and ∂J/∂θ₀ does not. At the start they are {slope1} and {slope0}.</source>
        <translation>这里的面积以平方英尺为单位，所以 x 高达几千。∂J/∂θ₁ 含有因子 x，∂J/∂θ₀ 则没有。在起点处，两者分别是 {slope1} 和 {slope0}。</translation>
    </message>
    <message>
        <source>Here are three hypotheses. Each is a line on one plot and a dot on the other. Their (θ₀, θ₁) are:</source>
        <translation>这里有三个假设函数。每一个在一幅图中是直线，在另一幅图中是圆点。它们的 (θ₀, θ₁) 分别是：</translation>
    </message>
    <message>
        <source>Here is the whole algorithm. The usual start is θ = 0.</source>
        <translation>下面就是完整的算法。通常从 θ = 0 出发。</translation>
    </message>
    <message>
        <source>Hold back a share of {share}.</source>
        <translation>留出 {share} 的比例作为测试集。</translation>
    </message>
    <message>
        <source>House {i} has {its_size} ft² and sold for {third} thousand dollars.</source>
        <translation>第 {i} 套房子的面积是 {its_size} 平方英尺，价格是 {third} 千美元。</translation>
    </message>
    <message>
        <source>How fast J changes as a parameter grows. It is not the slope of the line h, which is θ₁.</source>
        <translation>参数增大时 J 变化得有多快。它不是直线 h 的斜率，后者是 θ₁。</translation>
    </message>
    <message>
        <source>How long will the second step be?</source>
        <translation>第二步会有多长？</translation>
    </message>
    <message>
        <source>How many choices of the parameters fit all these houses exactly?</source>
        <translation>能精确拟合所有这些房子的参数有多少组？</translation>
    </message>
    <message>
        <source>How many examples the training set has. A raised (i) picks the one in row i, and is no power.</source>
        <translation>训练集中样本的个数。上标 (i) 表示第 i 行的样本，不是乘方。</translation>
    </message>
    <message>
        <source>How many rows does batch descent read to make {few} steps?</source>
        <translation>批量梯度下降走 {few} 步，一共要读多少行？</translation>
    </message>
    <message>
        <source>How many rows does one step read?</source>
        <translation>走一步要读多少行？</translation>
    </message>
    <message>
        <source>How many times more sharply the bowl bends in its steepest direction than in its flattest. A round bowl has 1.</source>
        <translation>碗在最陡方向上的弯曲程度是最平方向的多少倍。圆碗的条件数是 1。</translation>
    </message>
    <message>
        <source>In Python, `if a &lt; c: break` leaves a loop, and `abs(a)` is the size of a number without its sign.</source>
        <translation>在 Python 里，`if a &lt; c: break` 可以跳出循环，`abs(a)` 是 a 的绝对值。</translation>
    </message>
    <message>
        <source>In place of the three dots, add this row&apos;s squared error to `total`. Then press “Run”.</source>
        <translation>把三个点换成代码：将这一行误差的平方加到 `total` 上。然后单击“运行”。</translation>
    </message>
    <message>
        <source>In words: predict for this row, subtract its answer, square that, and add it on.</source>
        <translation>用话来说：算出这一行的预测值，减去它的答案，平方，再累加上去。</translation>
    </message>
    <message>
        <source>It arrives, but needs {end} steps. Too small an α is safe, and slow. (J is now {cost}. That is *e-notation* for a tiny number: after the e comes a power of ten.)</source>
        <translation>它到达了，但用了 {end} 步。α 太小虽然稳妥，却很慢。（J 现在是 {cost}。这是用*科学记数法*写的一个极小的数：e 后面是十的指数。）</translation>
    </message>
    <message>
        <source>It can only fall, or stay the same</source>
        <translation>只可能下降或不变</translation>
    </message>
    <message>
        <source>It crosses the contours at a right angle. The steepest way up has a name: the *gradient*, written ∇J. You have found its opposite, −∇J, and that is the way that gradient descent steps.</source>
        <translation>它与等高线垂直。最陡的上坡方向有个名字，叫作*梯度*，记作 ∇J。你找到的是它的反方向 −∇J，梯度下降正是朝这个方向走的。</translation>
    </message>
    <message>
        <source>It diverges. The steep direction limits α to {limit}, and that is far too small for the flat one. No α suits both.</source>
        <translation>它发散了。陡的方向把 α 限制在 {limit} 以内，而这对平的方向来说实在太小。没有哪个 α 能两全。</translation>
    </message>
    <message>
        <source>It diverges: in {later} steps J grows from {first_cost} to {later_cost}. On these points, any α above {limit} does so. If your J keeps growing, lower α.</source>
        <translation>它发散了：{later} 步之内，J 从 {first_cost} 涨到了 {later_cost}。对这三个点，α 超过 {limit} 就会发散。如果你的 J 不断变大，就把 α 调小。</translation>
    </message>
    <message>
        <source>It hops between the same two places</source>
        <translation>在同样的两个位置之间来回跳</translation>
    </message>
    <message>
        <source>It is made of two partial derivatives: the slopes of two cuts through J.</source>
        <translation>梯度由两个偏导数组成，即 J 的两个截面的斜率。</translation>
    </message>
    <message>
        <source>It is the same in every row, so it numbers nothing. Which parameter does it multiply?</source>
        <translation>它在每一行都相同，起不到编号的作用。它与哪个参数相乘？</translation>
    </message>
    <message>
        <source>It is {entry}. Mind that Python counts from 0, so there both numbers are one smaller.</source>
        <translation>是 {entry}。注意 Python 从 0 数起，所以在那里两个下标都要减一。</translation>
    </message>
    <message>
        <source>It leaves θ₁ as it is</source>
        <translation>θ₁ 保持不变</translation>
    </message>
    <message>
        <source>It moves θ₁ by α</source>
        <translation>θ₁ 移动 α 那么远</translation>
    </message>
    <message>
        <source>It must reach zero</source>
        <translation>一定会降到零</translation>
    </message>
    <message>
        <source>It rests at J = {cost}, where both slopes are practically zero. Nothing nearby is lower: this is a *local minimum*, or local optimum.</source>
        <translation>它停在 J = {cost} 处，那里两个斜率都几乎为零。附近没有更低的地方：这是一个*局部最小值*，也叫极小值或局部最优。</translation>
    </message>
    <message>
        <source>It rises, because the curve is too complicated</source>
        <translation>会上升，因为曲线太复杂</translation>
    </message>
    <message>
        <source>It stays only if α × slope is zero, and this slope is {slope1}.</source>
        <translation>只有 α × 斜率为零时它才不动，而这里的斜率是 {slope1}。</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>原地不动</translation>
    </message>
    <message>
        <source>It stops by itself, close to the lowest J. Keep the limit on steps too: with too large an α, J never settles.</source>
        <translation>它自己停下了，J 已接近最低。步数上限也要保留：α 太大时，J 永远不会稳定下来。</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>J = {cost}. An inner ring always fits better. Mere nearness to the centre does not, because the rings are long and thin.</source>
        <translation>J = {cost}。越靠内的圈，拟合一定越好；但离中心近并不一定更好，因为这些圈又长又窄。</translation>
    </message>
    <message>
        <source>J = {cost}. Keep crossing rings inwards.</source>
        <translation>J = {cost}。继续向内穿过一圈圈等高线。</translation>
    </message>
    <message>
        <source>J = {cost}: it still jitters. Try a larger D.</source>
        <translation>J = {cost}：它还在抖动。试试大一些的 D。</translation>
    </message>
    <message>
        <source>J = {cost}: long steps at first, and calm ones later. Another way to calm it is *mini-batch descent*, which averages a few rows in each step.</source>
        <translation>J = {cost}：先迈大步，后走稳步。另一种减小抖动的办法是*小批量梯度下降*，每一步对少数几行取平均。</translation>
    </message>
    <message>
        <source>J = {cost}: α faded before the run could arrive. Try a smaller D.</source>
        <translation>J = {cost}：还没走到，α 就衰减得太小了。试试小一些的 D。</translation>
    </message>
    <message>
        <source>J = {high_cost}. A higher degree never scores worse on its own training set, so that score cannot tell us when to stop.</source>
        <translation>J = {high_cost}。次数更高的曲线在自己的训练集上绝不会更差，所以这个评分无法告诉我们该在哪里停下。</translation>
    </message>
    <message>
        <source>J = {squares}/{twice_m} = {cost}. That is half of the mean squared error.</source>
        <translation>J = {squares}/{twice_m} = {cost}，也就是均方误差的一半。</translation>
    </message>
    <message>
        <source>J is a function of θ₁. With the data fixed, it turns a parameter into a score. Drag along the parabola, and watch the other plot.</source>
        <translation>J 是 θ₁ 的函数：数据固定后，它把参数变成评分。沿着抛物线拖动，同时观察另一幅图。</translation>
    </message>
    <message>
        <source>J is written above the contour plot as you drag.</source>
        <translation>拖动时，等高线图上方会显示 J。</translation>
    </message>
    <message>
        <source>J is {cost} on the {m} training rows, but {test_cost} on the {test_rows} test rows, drawn as triangles. The curve has learnt the chance wobbles of its training set. That is *overfitting*.</source>
        <translation>在 {m} 行训练数据上 J 是 {cost}，在 {test_rows} 行测试数据（图中的三角形）上却是 {test_cost}。曲线把训练集中偶然的起伏也学了进去，这就是*过拟合*。</translation>
    </message>
    <message>
        <source>J is {cost} there. It must come clearly below the pins&apos; {pin_cost}.</source>
        <translation>那里的 J 是 {cost}。它必须明显低于标记处的 {pin_cost}。</translation>
    </message>
    <message>
        <source>J seen from above. Each ring joins the places where J is the same.</source>
        <translation>从正上方看到的 J。每一圈把 J 相同的位置连在一起。</translation>
    </message>
    <message>
        <source>J({one}) = {at_one}, J({half}) = {at_half} and J({zero}) = {at_zero}. All the costs together form a parabola, and its lowest point is the best line.</source>
        <translation>J({one}) = {at_one}，J({half}) = {at_half}，J({zero}) = {at_zero}。所有的代价连起来是一条抛物线，它的最低点就是最好的直线。</translation>
    </message>
    <message>
        <source>J({one}) is pinned. Next, type {half} and pin it.</source>
        <translation>J({one}) 已标记。接下来输入 {half} 并标记。</translation>
    </message>
    <message>
        <source>Judge a model on rows that it was not fitted to.</source>
        <translation>要用没参与拟合的数据来评价模型。</translation>
    </message>
    <message>
        <source>LMS rule</source>
        <translation>LMS 规则</translation>
    </message>
    <message>
        <source>Learning from examples</source>
        <translation>从样本中学习</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Learning to predict from examples that come with the right answer is called *supervised learning*. When the answer is a quantity, such as a price, it is *regression*. When it is one of a few categories, it is *classification*.</source>
        <translation>从带有正确答案的样本中学习如何预测，叫作*监督学习*。答案是价格这样的数量时，称为*回归*；答案是少数几个类别之一时，称为*分类*。</translation>
    </message>
    <message>
        <source>Learning to predict from examples that come with the right answer.</source>
        <translation>从带有正确答案的样本中学习如何预测。</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Left: it gets smaller</source>
        <translation>向左：变小</translation>
    </message>
    <message>
        <source>Letting α shrink as the run goes on.</source>
        <translation>让 α 随着运行逐渐变小。</translation>
    </message>
    <message>
        <source>Local minima</source>
        <translation>局部最小值</translation>
    </message>
    <message>
        <source>Local minimum / Local optimum</source>
        <translation>局部最小值 / 极小值 / 局部最优</translation>
    </message>
    <message>
        <source>Longer than the first</source>
        <translation>比第一步长</translation>
    </message>
    <message>
        <source>Look at the numbers along the bottom of the left plot.</source>
        <translation>看看左图横轴上的数字。</translation>
    </message>
    <message>
        <source>Look for the most negative number. Notice how the arrow then meets the contours.</source>
        <translation>找负得最多的那个方向，再看看这时箭头与等高线成什么角度。</translation>
    </message>
    <message>
        <source>Lowering J by repeating one step: subtract α times its slope from each parameter.</source>
        <translation>通过反复走一步来降低 J：每个参数都减去 α 乘以 J 沿它的斜率。</translation>
    </message>
    <message>
        <source>Make `descent` stop once a step changes J by less than {tiny}, and run.</source>
        <translation>让 `descent` 在一步使 J 的变化小于 {tiny} 时停下，然后运行。</translation>
    </message>
    <message>
        <source>Make α ten times as large, {bold}, and see what happens.</source>
        <translation>把 α 增大到十倍，即 {bold}，看看会怎样。</translation>
    </message>
    <message>
        <source>Many parameters cannot be drawn, so the bottom must be found by an algorithm.</source>
        <translation>参数多了就画不出来，只能靠算法寻找碗底。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Mind the sign: prediction minus true value. The line runs below the point.</source>
        <translation>注意符号：是预测值减去真实值，而直线在这个点的下方。</translation>
    </message>
    <message>
        <source>Mind the signs: once multiplied by x, the negative term is the larger one.</source>
        <translation>注意符号：乘以 x 之后，负的那一项更大。</translation>
    </message>
    <message>
        <source>Mind the signs: the positive error is the larger one.</source>
        <translation>注意符号：正的那个误差更大。</translation>
    </message>
    <message>
        <source>Mind the signs: the rule subtracts, and the error has a sign of its own.</source>
        <translation>注意符号：规则里是减法，而误差本身也有正负。</translation>
    </message>
    <message>
        <source>Mind the signs: you are subtracting a negative number.</source>
        <translation>注意符号：你减去的是一个负数。</translation>
    </message>
    <message>
        <source>Mini-batch descent</source>
        <translation>小批量梯度下降</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值点</translation>
    </message>
    <message>
        <source>Misses above and below would cancel</source>
        <translation>偏高和偏低会互相抵消</translation>
    </message>
    <message>
        <source>Multiply a row of X by this list, entry by entry, and add: that is the row&apos;s prediction. Doing so for all rows is written</source>
        <translation>把 X 的一行与这个向量逐项相乘再相加，就是这一行的预测值。对所有行都这样做，写作</translation>
    </message>
    <message>
        <source>Multiply the slope by α before you subtract it.</source>
        <translation>先把斜率乘以 α，再去减。</translation>
    </message>
    <message>
        <source>Neither: they read the same rows</source>
        <translation>一样：它们读的是同样的数据</translation>
    </message>
    <message>
        <source>Next, J&apos;s two slopes. `d_theta0` and `d_theta1` are the two sums from the table that you filled in by hand.</source>
        <translation>接下来是 J 的两个斜率。`d_theta0` 和 `d_theta1` 就是你手算那张表里的两个和。</translation>
    </message>
    <message>
        <source>No house in the training set is near that size, so h cannot be trusted there. Try {usual}.</source>
        <translation>训练集里没有面积与此接近的房子，h 在那里不可信。试试 {usual}。</translation>
    </message>
    <message>
        <source>No right answers come with the examples, so it is not supervised.</source>
        <translation>样本没有附带正确答案，所以不是监督学习。</translation>
    </message>
    <message>
        <source>No rows are held back yet.</source>
        <translation>还没有留出任何行。</translation>
    </message>
    <message>
        <source>No straight line suits these points: it *underfits*. But we can use powers of x as further features:</source>
        <translation>没有哪条直线适合这些点，这叫*欠拟合*。不过，我们可以把 x 的乘方当作新的特征：</translation>
    </message>
    <message>
        <source>None</source>
        <translation>一组也没有</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Note one of the parameters first, so that you can compare.</source>
        <translation>先记下其中一个参数，以便比较。</translation>
    </message>
    <message>
        <source>Nothing: a sum of zero means a perfect fit</source>
        <translation>没有问题：总和为零就说明拟合完美</translation>
    </message>
    <message>
        <source>Now be h yourself. The parameters are θ₀ = {theta0} and θ₁ = {theta1}.</source>
        <translation>现在你来当 h。参数是 θ₀ = {theta0}，θ₁ = {theta1}。</translation>
    </message>
    <message>
        <source>Now make one whole step, or *iteration*, by hand. The line is h(x) = {theta0} + {theta1}x, and α = {alpha}.</source>
        <translation>现在手算完整的一步，也叫一次*迭代*。直线是 h(x) = {theta0} + {theta1}x，α = {alpha}。</translation>
    </message>
    <message>
        <source>Now make the computer do it, in Python. `x` and `y` hold the houses, and `x[i]` is the size in row i. Python counts rows from 0, and writes × as `*` and a square as `** 2`.</source>
        <translation>现在用 Python 让计算机来做。`x` 和 `y` 存放着房子的数据，`x[i]` 是第 i 行的面积。Python 的行号从 0 数起，乘号写作 `*`，平方写作 `** 2`。</translation>
    </message>
    <message>
        <source>Now press “Pin this θ”.</source>
        <translation>现在单击“标记此 θ”。</translation>
    </message>
    <message>
        <source>Now press “Play”.</source>
        <translation>现在单击“播放”。</translation>
    </message>
    <message>
        <source>Now press “Step”.</source>
        <translation>现在单击“单步”。</translation>
    </message>
    <message>
        <source>Now raise θ₁ by d. It multiplies x, so each error rises by x times d. The same reasoning gives the same mean, with each error multiplied by its own x:</source>
        <translation>再把 θ₁ 增大 d。它是与 x 相乘的，所以每个误差增大 x 乘以 d。同样的推理得到同样的平均值，只是每个误差要乘以各自的 x：</translation>
    </message>
    <message>
        <source>Now start on the other side, at θ₁ = {theta1}. J&apos;s slope here is {slope1}, and the rule is the same.</source>
        <translation>现在从另一侧的 θ₁ = {theta1} 出发。这里 J 的斜率是 {slope1}，规则不变。</translation>
    </message>
    <message>
        <source>Now the descent itself. It should make `steps` iterations, and then return both parameters. This line gets both slopes at once:</source>
        <translation>现在写梯度下降本身。它应当迭代 `steps` 次，然后返回两个参数。下面这一行能同时得到两个斜率：</translation>
    </message>
    <message>
        <source>Now α = {alpha}. The first step has jumped from θ₁ = {origin} to {theta1}: past the minimum, and higher up the far wall than it began.</source>
        <translation>现在 α = {alpha}。第一步从 θ₁ = {origin} 跳到了 {theta1}：不但越过了最小值点，而且在对面落得比出发时还高。</translation>
    </message>
    <message>
        <source>Number of examples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>On a hilly J, two nearby starts can end in two different local minima.</source>
        <translation>在起伏的 J 上，两个相近的起点可能走到不同的局部最小值。</translation>
    </message>
    <message>
        <source>On a round bowl, the way downhill points straight at the minimum, and one α suits both parameters.</source>
        <translation>在圆碗里，下坡的方向正对着最小值点，同一个 α 对两个参数都合适。</translation>
    </message>
    <message>
        <source>On an axis or a contour, k after a number means thousand, and M means million.</source>
        <translation>在坐标轴或等高线上，数字后的 k 表示“千”，M 表示“百万”。</translation>
    </message>
    <message>
        <source>On that plot, click the degree that predicts the test rows best.</source>
        <translation>在这幅图上，单击对测试集预测得最好的次数。</translation>
    </message>
    <message>
        <source>On the contour plot, click a place whose line fits better than those three.</source>
        <translation>在等高线图上单击一个位置，使它对应的直线比这三条拟合得更好。</translation>
    </message>
    <message>
        <source>On the contour plot, the two moves add up to the step.</source>
        <translation>在等高线图上，两段移动合起来就是这一步。</translation>
    </message>
    <message>
        <source>On the hills one could not. Count the valleys of this bowl.</source>
        <translation>在丘陵上确实如此。可是数一数，这只碗有几个谷底？</translation>
    </message>
    <message>
        <source>One cannot know without trying</source>
        <translation>不试就无法知道</translation>
    </message>
    <message>
        <source>One house has {size} ft². What is its standardised size, to two decimals?</source>
        <translation>有一套房子的面积是 {size} 平方英尺。标准化之后是多少？保留两位小数。</translation>
    </message>
    <message>
        <source>One iteration goes from h to the errors, to both slopes, to the new θ.</source>
        <translation>一次迭代：先算 h，再算误差，再算两个斜率，最后得到新的 θ。</translation>
    </message>
    <message>
        <source>One line can make the array of all the errors. What would that line be without any `[i]`?</source>
        <translation>一行代码就能得到全部误差组成的数组。去掉所有 `[i]` 之后，那一行是什么样？</translation>
    </message>
    <message>
        <source>One of the two lines is the score on rows that the fit never saw.</source>
        <translation>两条线中，有一条是在没参与拟合的行上的评分。</translation>
    </message>
    <message>
        <source>One of these errors is positive. What do the three add up to?</source>
        <translation>其中有一个误差是正的。三个加起来是多少？</translation>
    </message>
    <message>
        <source>One reading of every row of the training set.</source>
        <translation>把训练集的每一行都读一次，英文称为 epoch。</translation>
    </message>
    <message>
        <source>One score for a whole hypothesis: half the mean of its squared errors. Lower is better.</source>
        <translation>给整个假设函数打的分：误差平方的平均值的一半，越小越好。</translation>
    </message>
    <message>
        <source>One step of the algorithm: from h to the errors, to the slopes, to the new parameters.</source>
        <translation>算法的一步：从 h 到误差，再到斜率，再到新的参数。</translation>
    </message>
    <message>
        <source>One step subtracts α times that slope, so it heads downhill from either side.</source>
        <translation>每一步减去 α 乘以这个斜率，所以不论在哪一侧，都是朝下坡走。</translation>
    </message>
    <message>
        <source>One to go: type {zero} and pin it.</source>
        <translation>还差一个：输入 {zero} 并标记。</translation>
    </message>
    <message>
        <source>One training example</source>
        <translation>一个训练样本</translation>
    </message>
    <message>
        <source>One whole line, and its cost</source>
        <translation>一整条直线，以及它的代价</translation>
    </message>
    <message>
        <source>One α serves both, and it is tiny: {alpha}. That is e-notation for one ten-millionth.</source>
        <translation>两者共用一个 α，而且它极小：{alpha}，这是一千万分之一的科学记数法写法。</translation>
    </message>
    <message>
        <source>Only a curve with a parameter for each of the {m} points is sure to hit them all.</source>
        <translation>只有参数和点一样多（{m} 个）的曲线，才保证能穿过所有的点。</translation>
    </message>
    <message>
        <source>Only one of the two formulas is needed, and only one of the two slopes.</source>
        <translation>两个公式只需用一个，两个斜率也只需用一个。</translation>
    </message>
    <message>
        <source>Only the second formula is needed, and its bracket is given.</source>
        <translation>只需用第二个公式，括号里的值已经给出。</translation>
    </message>
    <message>
        <source>Optimisation objective</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>Overfitting</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>Overshooting</source>
        <translation>过冲</translation>
    </message>
    <message>
        <source>Overshooting by more each time, so that J grows without end. A smaller α cures it.</source>
        <translation>每次过冲得更远，J 无限增大。减小 α 即可解决。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Partial derivative</source>
        <translation>偏导数</translation>
    </message>
    <message>
        <source>Play to the end, and watch the plane settle.</source>
        <translation>播放到结束，看平面怎样稳定下来。</translation>
    </message>
    <message>
        <source>Play to the end, to see where the run finishes.</source>
        <translation>播放到结束，看看它最后停在哪里。</translation>
    </message>
    <message>
        <source>Powers of x are features too, so linear regression can fit curves.</source>
        <translation>x 的乘方也是特征，所以线性回归也能拟合曲线。</translation>
    </message>
    <message>
        <source>Predicting a harvest in tonnes, given past rainfall and harvests</source>
        <translation>根据往年的降雨量和产量，预测今年能收多少吨粮食</translation>
    </message>
    <message>
        <source>Predictions are points of the line h. The parabola&apos;s plot has no x axis.</source>
        <translation>预测值是直线 h 上的点。抛物线那幅图里根本没有 x 轴。</translation>
    </message>
    <message>
        <source>Press “Play”, and let both come to rest.</source>
        <translation>单击“播放”，等两者都停下来。</translation>
    </message>
    <message>
        <source>Press “Play”, and let it run until it converges.</source>
        <translation>单击“播放”，让它一直运行到收敛。</translation>
    </message>
    <message>
        <source>Press “Play”, and see where it comes to rest.</source>
        <translation>单击“播放”，看它最后停在哪里。</translation>
    </message>
    <message>
        <source>Press “Step” a few times and watch both plots. Then play to the end.</source>
        <translation>先单击几次“单步”，留意两幅图，再播放到结束。</translation>
    </message>
    <message>
        <source>Price the house of {feet} ft² from the first lesson.</source>
        <translation>给第一课中那套 {feet} 平方英尺的房子估价。</translation>
    </message>
    <message>
        <source>Prices climb faster than your line does. Raise its right end, or lower its left.</source>
        <translation>房价比你的直线涨得快。把右端抬高，或把左端压低。</translation>
    </message>
    <message>
        <source>Program A</source>
        <translation>程序 A</translation>
    </message>
    <message>
        <source>Program B</source>
        <translation>程序 B</translation>
    </message>
    <message>
        <source>Put the left ring among the small houses, and the right one among the large.</source>
        <translation>把左边的圆环放到小房子中间，右边的放到大房子中间。</translation>
    </message>
    <message>
        <source>Put x = {size} into the formula: multiply by θ₁, then add θ₀.</source>
        <translation>把 x = {size} 代入公式：先乘以 θ₁，再加上 θ₀。</translation>
    </message>
    <message>
        <source>Read how high the line is above that x, and how high the point is.</source>
        <translation>看看在这个 x 处，直线有多高，数据点又有多高。</translation>
    </message>
    <message>
        <source>Read the formula from the inside out: the bracket, the square, the sum, and last the fraction.</source>
        <translation>从里往外读公式：先括号，再平方，再求和，最后是分数。</translation>
    </message>
    <message>
        <source>Read where B takes its second slope. Is that still the start?</source>
        <translation>看看 B 的第二个斜率是在哪里求的。那还是起点吗？</translation>
    </message>
    <message>
        <source>Read y⁽ⁱ⁾ from the table for i = {i}.</source>
        <translation>取 i = {i}，请从表格中读出 y⁽ⁱ⁾。</translation>
    </message>
    <message>
        <source>Reading every row once is called a pass, or an *epoch*.</source>
        <translation>把所有行都读一次，叫作*一轮*（epoch）。</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Rewrite both functions with no `for`, and run.</source>
        <translation>不用 `for`，重写这两个函数，然后运行。</translation>
    </message>
    <message>
        <source>Right: it gets larger</source>
        <translation>向右：变大</translation>
    </message>
    <message>
        <source>Root mean squared error</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>Rows that are held back from fitting, to see how well new examples are predicted.</source>
        <translation>不参与拟合的那些行，用来检验对新样本预测得准不准。</translation>
    </message>
    <message>
        <source>Run it, and play. Tell the bug from the shape of its path, mend it, and run again.</source>
        <translation>运行并播放。根据路径的形状找出错误，改正后再运行。</translation>
    </message>
    <message>
        <source>Set an α that plainly overshoots but still converges. Then press “Step” three times.</source>
        <translation>设一个明显过冲、但仍能收敛的 α，然后单击三次“单步”。</translation>
    </message>
    <message>
        <source>Set “Degree” to the lowest that follows the arch.</source>
        <translation>把“次数”设为能贴合这道拱形的最低次数。</translation>
    </message>
    <message>
        <source>Several features and the normal equation</source>
        <translation>多个特征与正规方程</translation>
    </message>
    <message>
        <source>Share explained</source>
        <translation>决定系数</translation>
    </message>
    <message>
        <source>Share of test rows</source>
        <translation>测试集比例</translation>
    </message>
    <message>
        <source>Shorter than the first</source>
        <translation>比第一步短</translation>
    </message>
    <message>
        <source>Shrinking steps do not rule out going too far. With a larger α, a step can jump over the minimum and land on the other side. That is *overshooting*. A run that gets ever further away *diverges*.</source>
        <translation>步子会变小，并不意味着不会走过头。α 较大时，一步就可能越过最小值点，落到另一侧。这叫作*过冲*。如果越跳越远，就叫作*发散*。</translation>
    </message>
    <message>
        <source>Simultaneous update</source>
        <translation>同时更新</translation>
    </message>
    <message>
        <source>So J never bends downwards to make a ridge between two valleys. Such a function is called *convex*.</source>
        <translation>所以 J 绝不会向下弯，不会在两个山谷之间隆起一道山脊。这样的函数叫作*凸函数*。（注意：常用的《高等数学》教材把这种形状称为“凹”。）</translation>
    </message>
    <message>
        <source>So each parameter follows the rule that you know, with the slope of its own cut. We work out both new values first, and park them under temporary names:</source>
        <translation>于是每个参数都遵循你学过的规则，各用自己那个截面的斜率。先把两个新值都算出来，存放在临时变量里：</translation>
    </message>
    <message>
        <source>So that θ₀ is added to every prediction</source>
        <translation>为了让每个预测值都加上 θ₀</translation>
    </message>
    <message>
        <source>So the *optimisation objective* is to minimise J: to find the θ₁ at its *minimum*, where it is lowest. Fitting a line in this way is called *least squares*.</source>
        <translation>所以*优化目标*就是让 J 最小，即找到 J 的*最小值点*。这样拟合直线的方法叫作*最小二乘*。</translation>
    </message>
    <message>
        <source>Sorting customers into groups, with no answers given</source>
        <translation>没有任何现成答案，把顾客分成若干群</translation>
    </message>
    <message>
        <source>Square the three errors, add them, and divide by 2m = {twice_m}.</source>
        <translation>把三个误差分别平方后相加，再除以 2m = {twice_m}。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Standardise x, set α to {good}, and play to the end.</source>
        <translation>把 x 标准化，把 α 设为 {good}，然后播放到结束。</translation>
    </message>
    <message>
        <source>Standardising the feature makes the bowl round, and gives the same line.</source>
        <translation>把特征标准化，碗就变圆了，而得到的还是同一条直线。</translation>
    </message>
    <message>
        <source>Stepping past the lowest point, and landing on the other side.</source>
        <translation>一步越过最低点，落到了另一侧。</translation>
    </message>
    <message>
        <source>Steps shrink only if the slope flattens. Is it flatter here than at the start?</source>
        <translation>只有斜率变平缓，步子才会变小。这里比起点处更平缓吗？</translation>
    </message>
    <message>
        <source>Stochastic descent steps after each row, and gets near the minimum far sooner.</source>
        <translation>随机梯度下降每读一行就走一步，能快得多地接近最小值点。</translation>
    </message>
    <message>
        <source>Stochastic gradient descent</source>
        <translation>随机梯度下降</translation>
    </message>
    <message>
        <source>Stop when J hardly changes; and when a run goes wrong, look at its path.</source>
        <translation>J 几乎不再变化时就停下；运行出了问题，就看看它的路径。</translation>
    </message>
    <message>
        <source>Subtract the mean from x, not x from the mean.</source>
        <translation>是 x 减去平均值，而不是平均值减去 x。</translation>
    </message>
    <message>
        <source>Subtracting a negative number adds: θ₁ := {new}. From either side, the step heads towards the minimum.</source>
        <translation>减去负数等于加上正数：θ₁ := {new}。无论从哪一侧出发，这一步都朝着最小值点的方向。</translation>
    </message>
    <message>
        <source>Sum sign</source>
        <translation>求和号</translation>
    </message>
    <message>
        <source>Supervised learning</source>
        <translation>监督学习</translation>
    </message>
    <message>
        <source>Supervised learning in which the answer is a quantity, such as a price.</source>
        <translation>答案是数量（如价格）的监督学习。</translation>
    </message>
    <message>
        <source>Supervised learning in which the answer is one of a few categories.</source>
        <translation>答案是少数几个类别之一的监督学习。</translation>
    </message>
    <message>
        <source>Take both slopes at the old θ, and only then change both parameters.</source>
        <translation>先在旧的 θ 处求出两个斜率，再同时改两个参数。</translation>
    </message>
    <message>
        <source>Take the three points again. The short straight line at the dot is the *tangent*: it shows how the curve tilts just there.</source>
        <translation>再看那三个点。圆点处的短直线是*切线*，表示曲线在这一点如何倾斜。</translation>
    </message>
    <message>
        <source>Taking every slope at the old parameters, and only then changing them all.</source>
        <translation>先在旧的参数处求出所有斜率，再一起改变所有参数。</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Telling spam from other mail, given mail that is already marked</source>
        <translation>根据已标注的邮件，判断一封邮件是不是垃圾邮件</translation>
    </message>
    <message>
        <source>Ten times as large means a power of ten that is higher by one.</source>
        <translation>增大到十倍，就是十的指数加一。</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>That comes from squaring each y. Square the errors.</source>
        <translation>这是把各个 y 平方得到的结果。要平方的是误差。</translation>
    </message>
    <message>
        <source>That depends on how large α is</source>
        <translation>要看 α 有多大</translation>
    </message>
    <message>
        <source>That is gradient descent, and you wrote it. Press “Play”: your run keeps step with the right one.</source>
        <translation>这就是梯度下降，而且是你自己写的。单击“播放”：你的运行与正确的步步一致。</translation>
    </message>
    <message>
        <source>That is not the size of that house, in this unit.</source>
        <translation>按这里的单位，那套房子的面积不是这个数。</translation>
    </message>
    <message>
        <source>That is one pass, which pays for just one step.</source>
        <translation>这只是一轮，只够走一步。</translation>
    </message>
    <message>
        <source>That is still a straight line. Raise the degree.</source>
        <translation>这仍是一条直线。请提高次数。</translation>
    </message>
    <message>
        <source>That is still descent.</source>
        <translation>这仍然是梯度下降。</translation>
    </message>
    <message>
        <source>That is supervised, but spam or not spam is a category: classification.</source>
        <translation>这是监督学习，但“是不是垃圾邮件”是类别，属于分类。</translation>
    </message>
    <message>
        <source>That is temp0. Use ∂J/∂θ₁.</source>
        <translation>这是 temp0。请用 ∂J/∂θ₁。</translation>
    </message>
    <message>
        <source>That is the mean of the squares. J is half of it.</source>
        <translation>这是平方的平均值，J 是它的一半。</translation>
    </message>
    <message>
        <source>That is the next row. We count rows from 1, not from 0.</source>
        <translation>这是下一行。行号从 1 数起，不是从 0 数起。</translation>
    </message>
    <message>
        <source>That is the price in dollars. Give it in thousands, as y is.</source>
        <translation>这是以美元为单位的价格。请和 y 一样，以千美元为单位。</translation>
    </message>
    <message>
        <source>That is the rule for j = 0 and for j = 1.</source>
        <translation>j = 0 和 j = 1 都用这条规则。</translation>
    </message>
    <message>
        <source>That is the sum of the squares. Now divide it by 2m.</source>
        <translation>这是平方和，还要除以 2m。</translation>
    </message>
    <message>
        <source>That is the sum. Divide by m = {m}.</source>
        <translation>这是总和，还要除以 m = {m}。</translation>
    </message>
    <message>
        <source>That is too near the bottom, where little moves at all. Go further out.</source>
        <translation>这里离碗底太近，几乎什么都不动。再往外一些。</translation>
    </message>
    <message>
        <source>That is usual with more examples than parameters. Here it is the other way round.</source>
        <translation>样本比参数多时通常如此。这里正好相反。</translation>
    </message>
    <message>
        <source>That is x, the size. y is the price.</source>
        <translation>这是 x，也就是面积。y 是价格。</translation>
    </message>
    <message>
        <source>That is {feet} thousand square feet! Divide by a thousand first.</source>
        <translation>那可是 {feet} 千平方英尺！请先除以一千。</translation>
    </message>
    <message>
        <source>That is α × slope. Now subtract it from {theta1}.</source>
        <translation>这是 α × 斜率，还要用 {theta1} 减去它。</translation>
    </message>
    <message>
        <source>That is θ₁, the slope of the line. The question is how J changes with it.</source>
        <translation>这是 θ₁，即直线的斜率。题目问的是 J 随它怎样变化。</translation>
    </message>
    <message>
        <source>That is θ₁x alone. Add θ₀.</source>
        <translation>这只是 θ₁x，还要加上 θ₀。</translation>
    </message>
    <message>
        <source>That is ∂J/∂θ₀. Multiply each error by its x first.</source>
        <translation>这是 ∂J/∂θ₀。请先把每个误差乘以它的 x。</translation>
    </message>
    <message>
        <source>That run stays on the hill as A. Now a second walker, B, sets out with the same rule and the same α.</source>
        <translation>刚才那条路径留在山上，记作 A。现在第二个人 B 按同样的规则、同样的 α 出发。</translation>
    </message>
    <message>
        <source>That start is {apart} away from A&apos;s. Come closer.</source>
        <translation>这个起点离 A 的起点有 {apart}。再靠近些。</translation>
    </message>
    <message>
        <source>That way J does not fall. Turn until the number is negative.</source>
        <translation>沿这个方向 J 不会下降。转到数值为负的方向。</translation>
    </message>
    <message>
        <source>That way J falls by {fall} for each unit. Another way is steeper.</source>
        <translation>沿这个方向每走一个单位，J 下降 {fall}。还有更陡的方向。</translation>
    </message>
    <message>
        <source>That would need a steeper slope. Is the curve steeper here than at the start?</source>
        <translation>那需要更陡的斜率。曲线在这里比在起点处更陡吗？</translation>
    </message>
    <message>
        <source>That would need the same steepness on both sides. It has landed higher, where the wall is steeper.</source>
        <translation>那需要两侧一样陡。可它落在了更高处，那里更陡。</translation>
    </message>
    <message>
        <source>The *error* of an example is the prediction minus the true value. Each is drawn as a thin upright line.</source>
        <translation>一个样本的*误差*是预测值减去真实值，图中用细竖线表示。</translation>
    </message>
    <message>
        <source>The *slope of J* there, which is not the slope of the line h, is called its *derivative*. It says how fast J changes as θ₁ grows, and is written</source>
        <translation>这一点上 *J 的斜率*（不是直线 h 的斜率）叫作 J 的*导数*，表示 θ₁ 增大时 J 变化得有多快，写作</translation>
    </message>
    <message>
        <source>The J of linear regression is convex, so it has no false valley.</source>
        <translation>线性回归的 J 是凸函数，不会有假的谷底。</translation>
    </message>
    <message>
        <source>The answer to be predicted, written y, such as the price of a house.</source>
        <translation>要预测的答案，记作 y，例如房子的价格。</translation>
    </message>
    <message>
        <source>The arrow is the way that you face. Its number is the slope of J that way: how much J changes for each unit that you walk.</source>
        <translation>箭头是你面朝的方向。旁边的数是 J 沿这个方向的斜率，即每走一个单位 J 变化多少。</translation>
    </message>
    <message>
        <source>The best line lies at the bottom of the bowl, in the middle of the innermost ring.</source>
        <translation>最好的直线位于碗底，也就是最内一圈的中心。</translation>
    </message>
    <message>
        <source>The bowl has a flat floor, and the normal equation has no unique solution. The same happens when one feature repeats another. Get more examples, or use fewer features.</source>
        <translation>这只碗的底是平的，正规方程的解不唯一。一个特征与另一个重复时也会这样。这时应增加样本，或减少特征。</translation>
    </message>
    <message>
        <source>The bracket in the formula is one error. What does the rest do with the errors?</source>
        <translation>公式里的括号就是一个误差。其余部分对这些误差做了什么？</translation>
    </message>
    <message>
        <source>The buttons are at the bottom of the window. Space plays too.</source>
        <translation>按钮在窗口底部。按空格键也能播放。</translation>
    </message>
    <message>
        <source>The buttons below run the descent: “Step” makes one update, and “Play” keeps going. The second plot records J after each step.</source>
        <translation>下方的按钮用来运行梯度下降：“单步”更新一次，“播放”连续更新。第二幅图记录每一步之后的 J。</translation>
    </message>
    <message>
        <source>The cost J is half the mean of the squared errors: one score for a whole line.</source>
        <translation>代价 J 是误差平方的平均值的一半，用一个数给整条直线评分。</translation>
    </message>
    <message>
        <source>The cost of a line</source>
        <translation>直线的代价</translation>
    </message>
    <message>
        <source>The cost, the gradient and the loop are three short functions, and each can be checked apart.</source>
        <translation>代价、梯度和循环是三个很短的函数，可以分别检查。</translation>
    </message>
    <message>
        <source>The cure is to let α *decay*, with a number D that we choose. At step t the learning rate is</source>
        <translation>解决办法是让 α *衰减*，快慢由我们选定的数 D 控制。第 t 步的学习率为</translation>
    </message>
    <message>
        <source>The cut along θ₀ is all but level there, so it asks for next to no move. The slopes of the two cuts are the *partial derivatives* of J, written ∂J/∂θ₀ and ∂J/∂θ₁. The gradient is simply this pair.</source>
        <translation>那里沿 θ₀ 的截面几乎是平的，所以 θ₀ 几乎不动。两个截面的斜率就是 J 的*偏导数*，写作 ∂J/∂θ₀ 和 ∂J/∂θ₁。梯度就是这一对数。</translation>
    </message>
    <message>
        <source>The dashed ring is always the one through the large dot. The three pins share a ring too: they are three very different lines, yet each costs {pin_cost}.</source>
        <translation>虚线是大圆点所在的等高线。三个标记也同在一圈上：它们是三条很不一样的直线，代价却都是 {pin_cost}。</translation>
    </message>
    <message>
        <source>The derivative is the slope of J: it tells which way is uphill, and how steeply.</source>
        <translation>导数就是 J 的斜率：它说明哪边是上坡，坡有多陡。</translation>
    </message>
    <message>
        <source>The equations that set every slope of J to zero. Solving them gives the best parameters with no steps.</source>
        <translation>令 J 的每个斜率都为零的方程组。解出它就得到最优参数，不需要迭代。</translation>
    </message>
    <message>
        <source>The error is {error} at x = {x}, and {second} at x = {second_x}. What is ∂J/∂θ₁?</source>
        <translation>x = {x} 处的误差是 {error}，x = {second_x} 处的误差是 {second}。∂J/∂θ₁ 是多少？</translation>
    </message>
    <message>
        <source>The errors were worked out once, before the loop, so every step used the slopes of the start.</source>
        <translation>误差只在循环之前算了一次，所以每一步用的都是起点处的斜率。</translation>
    </message>
    <message>
        <source>The examples that are learnt from. Each is an input x with its answer y, and stands in one row of the table.</source>
        <translation>用来学习的全部样本。每个样本是一个输入 x 和它的答案 y，占表格的一行。</translation>
    </message>
    <message>
        <source>The examples that we learn from are the *training set*, and *m* is how many there are. Here m = {m}.</source>
        <translation>用来学习的样本合称*训练集*，样本的个数记作 *m*。这里 m = {m}。</translation>
    </message>
    <message>
        <source>The feature x</source>
        <translation>特征 x</translation>
    </message>
    <message>
        <source>The first steps are {first}, {change1} and {third} long. They shrink as long as the slope flattens, with no change to α. This run converges in {end} steps.</source>
        <translation>前三步的长度是 {first}、{change1} 和 {third}。只要斜率在变平缓，步子就会变小，不必改动 α。这次运行 {end} 步就收敛了。</translation>
    </message>
    <message>
        <source>The formula has three letters, and this page gives a number for each.</source>
        <translation>公式里有三个字母，这一页给出了每一个的值。</translation>
    </message>
    <message>
        <source>The formula needs three numbers, and all three are on this page.</source>
        <translation>公式需要三个数，它们都在这一页上。</translation>
    </message>
    <message>
        <source>The gradient is two slopes at one and the same place. Where does each program take its slopes?</source>
        <translation>梯度是同一个位置上的两个斜率。两个程序各在哪里求斜率？</translation>
    </message>
    <message>
        <source>The gradient ∇J points the steepest way up, so descent steps along −∇J.</source>
        <translation>梯度 ∇J 指向最陡的上坡方向，所以梯度下降沿 −∇J 走。</translation>
    </message>
    <message>
        <source>The gradient: the steepest way down</source>
        <translation>梯度：最陡的下坡方向</translation>
    </message>
    <message>
        <source>The ground still slopes at step {step}. Press “Play” to go on.</source>
        <translation>第 {step} 步时脚下还有坡度。单击“播放”继续。</translation>
    </message>
    <message>
        <source>The highest power is the *degree*. Each parameter still just multiplies a feature, so this is still linear regression. In this lesson the normal equation fits each curve at once.</source>
        <translation>最高的幂次叫作*次数*。每个参数仍然只是与一个特征相乘，所以这仍是线性回归。本课用正规方程直接拟合每条曲线。</translation>
    </message>
    <message>
        <source>The highest power of x that the hypothesis uses.</source>
        <translation>假设函数用到的 x 的最高幂次。</translation>
    </message>
    <message>
        <source>The indented line under `for` runs once for each row.</source>
        <translation>`for` 下面缩进的代码，对每一行数据都执行一次。</translation>
    </message>
    <message>
        <source>The input, or *feature*, is x: the size in square feet. The answer, or *target*, is y: the price in thousands of dollars. The example in row i of the table is written</source>
        <translation>输入又叫*特征*，记作 x，这里是面积，单位为平方英尺。答案又叫*目标值*，记作 y，这里是价格，单位为千美元。表格第 i 行的样本写作</translation>
    </message>
    <message>
        <source>The jumps grow, and so does J</source>
        <translation>跳幅越来越大，J 也越来越大</translation>
    </message>
    <message>
        <source>The jumps shrink, and it settles</source>
        <translation>跳幅变小，最终稳定下来</translation>
    </message>
    <message>
        <source>The left plot has *logarithmic axes*: equal distances stand for equal factors, such as ten times as much.</source>
        <translation>左图用的是*对数坐标轴*：相同的距离代表相同的倍数，比如十倍。</translation>
    </message>
    <message>
        <source>The length of a vector: the root of the sum of its squared entries.</source>
        <translation>向量的长度：各分量的平方和再开方。</translation>
    </message>
    <message>
        <source>The list is just above.</source>
        <translation>列表就在上方。</translation>
    </message>
    <message>
        <source>The lowest place of all.</source>
        <translation>所有位置中最低的那个。</translation>
    </message>
    <message>
        <source>The new curve can do all that the old one could: it need only set its extra parameters to zero.</source>
        <translation>旧曲线能做到的，新曲线都能做到：只要把多出来的参数设为零即可。</translation>
    </message>
    <message>
        <source>The new plot shows both costs for every degree. Too low a degree is bad on both sets. Too high a degree is good only on the training set.</source>
        <translation>新的图画出了每个次数下的两种代价。次数太低，在两个集合上都差；次数太高，只在训练集上好。</translation>
    </message>
    <message>
        <source>The normal equation gives the best θ at once, with no α.</source>
        <translation>正规方程一次就给出最优的 θ，不需要 α。</translation>
    </message>
    <message>
        <source>The obvious cure for slow steps is a larger α.</source>
        <translation>步子太慢，最容易想到的办法是增大 α。</translation>
    </message>
    <message>
        <source>The old curve is still among the choices. Would the best choice be worse than that one?</source>
        <translation>旧曲线仍在候选之列。最好的选择会比它还差吗？</translation>
    </message>
    <message>
        <source>The other columns are as they were. Which parameter has no feature of its own?</source>
        <translation>其他各列并没有变。哪个参数没有自己的特征？</translation>
    </message>
    <message>
        <source>The past years come with their answers, and a harvest is a quantity.</source>
        <translation>往年的样本带有答案，而产量是一个数量。</translation>
    </message>
    <message>
        <source>The place where J is lowest. Its parameters give the best fit.</source>
        <translation>J 最低的位置。那里的参数给出最佳拟合。</translation>
    </message>
    <message>
        <source>The positive number that the slope is multiplied by in each step. Too small is slow, and too large diverges.</source>
        <translation>每一步中与斜率相乘的正数。太小会很慢，太大会发散。</translation>
    </message>
    <message>
        <source>The prediction for one x</source>
        <translation>某个 x 的预测值</translation>
    </message>
    <message>
        <source>The prediction is `theta0 + theta1 * x[i]`, and `total += a` adds a to the total.</source>
        <translation>预测值是 `theta0 + theta1 * x[i]`；`total += a` 表示把 a 加到总和上。</translation>
    </message>
    <message>
        <source>The raised (i) is a row number, not a power. So x⁽¹⁾ = {x} and y⁽¹⁾ = {y}.</source>
        <translation>上标 (i) 是行号，不是乘方。例如 x⁽¹⁾ = {x}，y⁽¹⁾ = {y}。</translation>
    </message>
    <message>
        <source>The raised number picks a row, and the letter picks a column.</source>
        <translation>上标决定看哪一行，字母决定看哪一列。</translation>
    </message>
    <message>
        <source>The real cure is to change the bowl, by *feature scaling*. To *standardise* x, replace it with</source>
        <translation>真正的办法是用*特征缩放*改变碗的形状。把 x *标准化*，就是把它换成</translation>
    </message>
    <message>
        <source>The right side of the rule has three parts, and the question gives all three.</source>
        <translation>规则的右边有三个量，题目里都给出了。</translation>
    </message>
    <message>
        <source>The rule that turns an input x into a prediction. Here it is a line: h(x) = θ₀ + θ₁x.</source>
        <translation>把输入 x 变成预测值的规则。这里是一条直线：h(x) = θ₀ + θ₁x。</translation>
    </message>
    <message>
        <source>The same as the first</source>
        <translation>和第一步一样长</translation>
    </message>
    <message>
        <source>The same numbers as before, and now the code reads like the formulas.</source>
        <translation>结果和原来一样，而代码现在读起来就像公式。</translation>
    </message>
    <message>
        <source>The same θ, to the digits that descent had right, with no α and no steps. But the work grows quickly with the number of features, and most other models have no such formula. Descent serves there too.</source>
        <translation>在梯度下降已算准的位数内，θ 完全相同，却不需要 α，也不需要迭代。不过特征越多，它的计算量增长得越快，而且其他模型大多没有这样的公式；那时仍然可以用梯度下降。</translation>
    </message>
    <message>
        <source>The sign *:=* is an instruction: work out the right side, and make it the new θ₁. A plain “=” would only claim that the two sides are equal already.</source>
        <translation>符号 *:=* 表示赋值：算出右边的值，作为新的 θ₁。普通的 = 只表示两边本来就相等。</translation>
    </message>
    <message>
        <source>The slider is amber where a run overshoots and still converges.</source>
        <translation>滑块的琥珀色区间里，会过冲但仍能收敛。</translation>
    </message>
    <message>
        <source>The slope is {slope1}, so nothing is subtracted, whatever α is. At the minimum, descent stands still by itself.</source>
        <translation>斜率是 {slope1}，所以不论 α 多大，减去的都是零。到了最小值点，梯度下降自己就会停住。</translation>
    </message>
    <message>
        <source>The slope is {slope1}. It is negative everywhere left of the minimum, and positive everywhere right of it.</source>
        <translation>斜率是 {slope1}。在最小值点左侧，斜率处处为负；在右侧，处处为正。</translation>
    </message>
    <message>
        <source>The slope of J as one parameter changes and the others are held still.</source>
        <translation>只改变一个参数、其余参数不动时 J 的斜率。</translation>
    </message>
    <message>
        <source>The slope there is {slope1}. Look for where the curve falls as you go right.</source>
        <translation>那里的斜率是 {slope1}。请找曲线向右下降的地方。</translation>
    </message>
    <message>
        <source>The steep direction limits α, and the flat one then crawls.</source>
        <translation>陡的方向限制了 α，平的方向于是进展极慢。</translation>
    </message>
    <message>
        <source>The straight line that touches a curve at one point, and tilts as the curve does there.</source>
        <translation>在一点与曲线相切的直线，倾斜程度与曲线在该点的相同。</translation>
    </message>
    <message>
        <source>The sum is zero, and the line is poor. So we square each error first, as the plot now shows. A square is never negative, so nothing cancels, and a miss twice as large counts four times as much.</source>
        <translation>总和是零，直线却很差。所以要先把每个误差平方，就像图中现在画的那样。平方不会是负数，也就不会抵消；而且误差变成两倍，平方就变成四倍。</translation>
    </message>
    <message>
        <source>The sum would always be negative</source>
        <translation>总和永远是负数</translation>
    </message>
    <message>
        <source>The tilt is about right, but the line runs too high. Lower both ends.</source>
        <translation>倾斜程度差不多了，但直线偏高。把两端都压低一些。</translation>
    </message>
    <message>
        <source>The tilt is about right, but the line runs too low. Raise both ends.</source>
        <translation>倾斜程度差不多了，但直线偏低。把两端都抬高一些。</translation>
    </message>
    <message>
        <source>The two plots are easy to mix up.</source>
        <translation>这两幅图很容易混淆。</translation>
    </message>
    <message>
        <source>The two small numbers are read apart, and not as one number.</source>
        <translation>两个下标要分开读，不是一个两位数。</translation>
    </message>
    <message>
        <source>The typical size of an error, in the unit of y.</source>
        <translation>误差的典型大小，单位与 y 相同。</translation>
    </message>
    <message>
        <source>The update for one row: subtract α × error × x. LMS stands for “least mean squares”.</source>
        <translation>只用一行的更新规则：减去 α × 误差 × x。LMS 指“最小均方”。</translation>
    </message>
    <message>
        <source>The ½ has cancelled. Divide by m, not by 2m.</source>
        <translation>½ 已经抵消了。应除以 m，而不是 2m。</translation>
    </message>
    <message>
        <source>There are only {m} examples, and they stay put as you drag. What does move?</source>
        <translation>样本只有 {m} 个，拖动时它们并不动。动的是什么？</translation>
    </message>
    <message>
        <source>There are three things to do, and the first changes what α is safe.</source>
        <translation>要做三件事；第一件会改变 α 的安全范围。</translation>
    </message>
    <message>
        <source>There is a catch. Each row pulls its own way, so with α fixed the run keeps jittering around the minimum. This one has α = {alpha}.</source>
        <translation>但它也有缺点。每一行都往自己的方向拉，所以 α 固定时，参数会一直在最小值点附近抖动。这次运行的 α = {alpha}。</translation>
    </message>
    <message>
        <source>There the step still changes θ₀ by {change0}.</source>
        <translation>在那里，这一步仍会让 θ₀ 改变 {change0}。</translation>
    </message>
    <message>
        <source>These two houses have the errors {error} and {second}. What is ∂J/∂θ₀?</source>
        <translation>这两套房子的误差是 {error} 和 {second}。∂J/∂θ₀ 是多少？</translation>
    </message>
    <message>
        <source>They are exact, but how many of them does one pass pay for?</source>
        <translation>的确精确，可是读一轮够它走几步？</translation>
    </message>
    <message>
        <source>They read the same rows, but one of them moves after every row.</source>
        <translation>读的数据相同，但其中一个每读一行就移动一次。</translation>
    </message>
    <message>
        <source>This code has one bug, and this time the app will not name it. The path will: a right run bends along the valley, with steps that shrink.</source>
        <translation>这段代码有一处错误，这次程序不会告诉你是什么。路径会告诉你：正确的路径会顺着山谷拐弯，步子越来越小。</translation>
    </message>
    <message>
        <source>This is also called the *LMS rule*, for “least mean squares”. Some notes write it with a plus and y − h, which is the same.</source>
        <translation>这也叫 *LMS 规则*，LMS 指“最小均方”。有的讲义写成加号和 y − h，两者是一样的。</translation>
    </message>
    <message>
        <source>This line runs too low, and costs J = {cost}. Its dot sits on the bowl&apos;s wall, above the bottom.</source>
        <translation>这条直线偏低，代价是 J = {cost}。它对应的点在碗壁上，还没到碗底。</translation>
    </message>
    <message>
        <source>This made-up training set has m = {m} examples, one in each row. A batch step adds up a term for every row before it moves at all.</source>
        <translation>这个虚构的训练集有 m = {m} 个样本，每行一个。批量梯度下降每走一步之前，都要把每一行的那一项加起来。</translation>
    </message>
    <message>
        <source>This sum is zero. Does the line pass through the points?</source>
        <translation>这里的总和就是零。直线穿过这些点了吗？</translation>
    </message>
    <message>
        <source>This time θ₁ = {theta1} is at the minimum already. Look at the tangent.</source>
        <translation>这一次 θ₁ = {theta1} 已经在最小值点上。看一看切线。</translation>
    </message>
    <message>
        <source>This training set has {features} features, so the hypothesis has {parameters} parameters. But there are only {m} houses.</source>
        <translation>这个训练集有 {features} 个特征，所以假设函数有 {parameters} 个参数。可是房子只有 {m} 套。</translation>
    </message>
    <message>
        <source>Thousands sign</source>
        <translation>千的缩写</translation>
    </message>
    <message>
        <source>Three runs on the houses start far apart, with a suitable α. Where will they end?</source>
        <translation>在房价数据上，三次运行的起点相距很远，α 都合适。它们会停在哪里？</translation>
    </message>
    <message>
        <source>To find the best line, we need a score for each. Start small: three points, and θ₀ fixed at 0, so that h(x) = θ₁x. Here θ₁ = {theta1}.</source>
        <translation>要找最好的直线，先得给每条直线评分。从简单的情形开始：只有三个点，并把 θ₀ 固定为 0，于是 h(x) = θ₁x。这里 θ₁ = {theta1}。</translation>
    </message>
    <message>
        <source>To fit a house exactly is to satisfy one equation.</source>
        <translation>精确拟合一套房子，就是满足一个方程。</translation>
    </message>
    <message>
        <source>To learn is to choose those parameters from the training set.</source>
        <translation>所谓学习，就是根据训练集选出这些参数。</translation>
    </message>
    <message>
        <source>To number the examples</source>
        <translation>用来给样本编号</translation>
    </message>
    <message>
        <source>To scale the features</source>
        <translation>用来缩放特征</translation>
    </message>
    <message>
        <source>To tell how much J has changed, the loop needs two values of it.</source>
        <translation>要知道 J 变了多少，循环里需要 J 的两个值。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Too large an α overshoots, and beyond a limit J grows without end.</source>
        <translation>α 太大会过冲；超过上限，J 就会无限增大。</translation>
    </message>
    <message>
        <source>Too little decay leaves the jitter, and too much stops the run on its way.</source>
        <translation>衰减太慢，抖动还在；衰减太快，半路就停了。</translation>
    </message>
    <message>
        <source>Too small an α is safe, and slow.</source>
        <translation>α 太小虽然稳妥，却很慢。</translation>
    </message>
    <message>
        <source>Training is over. The two parameters are all that we need to keep.</source>
        <translation>训练结束了。需要保留的只有这两个参数。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Try any α you like: what is α × {slope1}?</source>
        <translation>随便取一个 α 试试：α × {slope1} 等于多少？</translation>
    </message>
    <message>
        <source>Try that on these other three points. The line has the errors {error}, {second} and {third}.</source>
        <translation>换三个点试试。这条直线的误差是 {error}、{second} 和 {third}。</translation>
    </message>
    <message>
        <source>Try the line with θ₀ = {height} and θ₁ = {tilt}.</source>
        <translation>试一试 θ₀ = {height}、θ₁ = {tilt} 这条直线。</translation>
    </message>
    <message>
        <source>Two parameters: bowl and contours</source>
        <translation>两个参数：碗形曲面与等高线图</translation>
    </message>
    <message>
        <source>Two separate valleys would need a ridge between them. Can you see one?</source>
        <translation>两个分开的山谷之间必须有山脊。你看得到山脊吗？</translation>
    </message>
    <message>
        <source>Type the size in thousands of square feet: {feet} divided by a thousand.</source>
        <translation>请以千平方英尺为单位输入面积，即 {feet} 除以一千。</translation>
    </message>
    <message>
        <source>Type the size of a house, in ft², and press Enter. Follow it through the diagram.</source>
        <translation>输入一套房子的面积（平方英尺），按回车键，看它怎样流过示意图。</translation>
    </message>
    <message>
        <source>Type θ₁ = {one}, press Enter, then “Pin this θ”. Do the same for {half} and {zero}.</source>
        <translation>输入 θ₁ = {one}，按回车键，再单击“标记此 θ”。然后对 {half} 和 {zero} 照做。</translation>
    </message>
    <message>
        <source>Underfitting</source>
        <translation>欠拟合</translation>
    </message>
    <message>
        <source>Univariate linear regression</source>
        <translation>单变量线性回归 / 线性回归</translation>
    </message>
    <message>
        <source>Use the rings: which has the lowest cost?</source>
        <translation>借助等高线判断：哪一个的代价最低？</translation>
    </message>
    <message>
        <source>Using a hypothesis too simple to follow the data.</source>
        <translation>假设函数太简单，跟不上数据。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Vectorised</source>
        <translation>向量化</translation>
    </message>
    <message>
        <source>Watch the arrow at the dot as you change α: it is the first step.</source>
        <translation>改变 α 时留意圆点处的箭头：它就是第一步。</translation>
    </message>
    <message>
        <source>Watch the two cuts as you drag. Which of them decides the move of θ₀?</source>
        <translation>拖动时留意两个截面。θ₀ 的移动由哪一个决定？</translation>
    </message>
    <message>
        <source>We want one score for all the errors together. The simplest would be to add them up.</source>
        <translation>我们想用一个评分概括全部误差。最简单的办法是把它们加起来。</translation>
    </message>
    <message>
        <source>What about linear regression? Each error changes steadily with the parameters. Along any straight walk, its square is an upward parabola, or level; and so is their sum, J.</source>
        <translation>线性回归又如何呢？每个误差都随参数均匀变化。沿任何一条直线走，误差的平方都是开口向上的抛物线（或保持水平），它们的和 J 也是如此。</translation>
    </message>
    <message>
        <source>What can happen to the lowest J on these points?</source>
        <translation>在这些点上，J 的最小值会怎样变化？</translation>
    </message>
    <message>
        <source>What does one more step do?</source>
        <translation>再走一步会怎样？</translation>
    </message>
    <message>
        <source>What does one point of the parabola stand for?</source>
        <translation>抛物线上的一个点代表什么？</translation>
    </message>
    <message>
        <source>What happens as it goes on?</source>
        <translation>继续走下去会怎样？</translation>
    </message>
    <message>
        <source>What is X₁₂?</source>
        <translation>X₁₂ 是多少？</translation>
    </message>
    <message>
        <source>What is X₂₃?</source>
        <translation>X₂₃ 是多少？</translation>
    </message>
    <message>
        <source>What is X₃₁?</source>
        <translation>X₃₁ 是多少？</translation>
    </message>
    <message>
        <source>What is the error of the point ({last_x}, {last_y})?</source>
        <translation>点 ({last_x}, {last_y}) 的误差是多少？</translation>
    </message>
    <message>
        <source>What is wrong with the plain sum as a score?</source>
        <translation>直接用总和当评分，有什么问题？</translation>
    </message>
    <message>
        <source>What learning aims at: the parameters that make J as low as it can be.</source>
        <translation>学习要达到的目的：找到使 J 尽可能小的参数。</translation>
    </message>
    <message>
        <source>What must be worked out afresh in every iteration, and before anything changes?</source>
        <translation>每次迭代中，有什么必须重新计算，而且要在改动参数之前算？</translation>
    </message>
    <message>
        <source>What price does it predict for {size} ft², in thousands of dollars?</source>
        <translation>对于 {size} 平方英尺的房子，它预测的价格是多少千美元？</translation>
    </message>
    <message>
        <source>What we really want is good predictions for new examples. To check for that, hold some rows back as a *test set*. The curve is fitted without them, and then scored on them.</source>
        <translation>我们真正想要的，是对新样本预测得准。为了检验这一点，可以留出一些行作为*测试集*：拟合时不用它们，拟合完再用它们打分。</translation>
    </message>
    <message>
        <source>Where do J&apos;s slopes come from? Raise θ₀ by a tiny amount d. Every prediction rises by d, so each error e does too, and its square becomes</source>
        <translation>J 的斜率从何而来？把 θ₀ 增大一个极小的量 d。每个预测值都增大 d，所以每个误差 e 也增大 d，它的平方变成</translation>
    </message>
    <message>
        <source>Which has the lower J after that one pass?</source>
        <translation>读完这一轮，谁的 J 更低？</translation>
    </message>
    <message>
        <source>Which of them stepped along −∇J?</source>
        <translation>哪一个是沿 −∇J 走的？</translation>
    </message>
    <message>
        <source>Which of these is regression too?</source>
        <translation>下面哪一个也是回归？</translation>
    </message>
    <message>
        <source>Which way will θ₁ move?</source>
        <translation>θ₁ 会向哪边移动？</translation>
    </message>
    <message>
        <source>Why does X have a column of ones?</source>
        <translation>X 为什么要有一列 1？</translation>
    </message>
    <message>
        <source>Why the temporary names? Here are two programs with the same four lines, in two orders. Each has made one step from the same start, and they have landed in different places.</source>
        <translation>为什么要用临时变量？这两个程序的四行代码相同，只是顺序不同。它们从同一起点各走了一步，却落在了不同的位置。</translation>
    </message>
    <message>
        <source>With `errors` in hand, J is half the mean of `errors ** 2`, and each slope is a mean too.</source>
        <translation>有了 `errors`，J 就是 `errors ** 2` 平均值的一半，每个斜率也都是一个平均值。</translation>
    </message>
    <message>
        <source>With more parameters than examples, many θ fit equally well.</source>
        <translation>参数比样本多时，许多组 θ 拟合得一样好。</translation>
    </message>
    <message>
        <source>With two features the line becomes a plane, drawn here among the houses. The cost and the update stay as they were, with one slope of J for each parameter. Prices here are in dollars.</source>
        <translation>有两个特征时，直线变成了平面，图中把它画在各套房子之间。代价函数和更新规则都不变，J 对每个参数各有一个斜率。这里的价格以美元为单位。</translation>
    </message>
    <message>
        <source>With two parameters J is a bowl, and each place on its floor is one whole line.</source>
        <translation>有两个参数时 J 是一只碗，地面上的每个位置代表一整条直线。</translation>
    </message>
    <message>
        <source>With two parameters, downhill is no longer just left or right. To see why, stand on this made-up J, which is hillier than a bowl, and look all the way round.</source>
        <translation>有两个参数时，下坡就不只是向左或向右了。这个 J 是虚构的，比碗更起伏。请站在上面，环顾四周。</translation>
    </message>
    <message>
        <source>With α = {alpha} it overshoots so far that it gets little closer, or none. Try a smaller α.</source>
        <translation>α = {alpha} 时过冲得太远，很难甚至无法靠近最小值点。试试小一些的 α。</translation>
    </message>
    <message>
        <source>With α = {alpha} it passes the minimum, but too little to see. Try a slightly larger α.</source>
        <translation>α = {alpha} 时越过了最小值点，但幅度太小，看不出来。再大一点试试。</translation>
    </message>
    <message>
        <source>With α = {alpha}, θ₀ still crawls. Type {bold}.</source>
        <translation>α = {alpha} 时，θ₀ 仍然几乎不动。请输入 {bold}。</translation>
    </message>
    <message>
        <source>With α = {alpha}, θ₁ never passes the minimum. Try a larger α.</source>
        <translation>α = {alpha} 时，θ₁ 始终不会越过最小值点。试试更大的 α。</translation>
    </message>
    <message>
        <source>With α fixed it keeps jittering. Decay and mini-batches calm it.</source>
        <translation>α 固定时它会一直抖动；衰减和小批量能让它平稳下来。</translation>
    </message>
    <message>
        <source>With α fixed, the steps shrink by themselves as the slope flattens.</source>
        <translation>即使 α 不变，斜率变平缓时步子也会自动变小。</translation>
    </message>
    <message>
        <source>Work out the cost before the update and after it, and compare the size of the difference with {tiny}.</source>
        <translation>在更新前后各算一次代价，把两者之差的绝对值与 {tiny} 比较。</translation>
    </message>
    <message>
        <source>Work out the right side, and make it the new value of the left.</source>
        <translation>算出右边的值，作为左边的新值。</translation>
    </message>
    <message>
        <source>Work out {alpha} × {slope1}, and subtract it from {theta1}.</source>
        <translation>先算 {alpha} × {slope1}，再用 {theta1} 减去它。</translation>
    </message>
    <message>
        <source>Work out {theta1} − {alpha} × ({error}) × {x}.</source>
        <translation>请计算 {theta1} − {alpha} × ({error}) × {x}。</translation>
    </message>
    <message>
        <source>Work out {theta1} − {alpha} × ({slope1}).</source>
        <translation>请计算 {theta1} − {alpha} × ({slope1})。</translation>
    </message>
    <message>
        <source>Write the body of `descent`, and run.</source>
        <translation>写出 `descent` 的函数体，然后运行。</translation>
    </message>
    <message>
        <source>Write the lines that add each row to both sums, and run.</source>
        <translation>写出把每一行累加到两个和上的代码，然后运行。</translation>
    </message>
    <message>
        <source>Write the loop</source>
        <translation>写出循环</translation>
    </message>
    <message>
        <source>Written with arrays, in place of a loop over the rows.</source>
        <translation>用数组运算代替逐行循环的写法。</translation>
    </message>
    <message>
        <source>Xᵀ, the *transpose*, is X with rows and columns swapped. Each entry of XᵀX, in the lower table, is one column of X times another, added up over the rows. Xᵀy does the same with the prices.</source>
        <translation>Xᵀ 是 X 的*转置*，即把行与列互换。下方表格中 XᵀX 的每个元素，是 X 的某两列逐行相乘再求和。Xᵀy 则是各列与价格做同样的运算。</translation>
    </message>
    <message>
        <source>You added, which goes uphill. The rule subtracts.</source>
        <translation>你用了加法，那是在上坡。规则里是减法。</translation>
    </message>
    <message>
        <source>You halved the sum. Divide by m = {m} as well.</source>
        <translation>你把总和除以了 2，还要再除以 m = {m}。</translation>
    </message>
    <message>
        <source>You have just chosen the parameters by eye. A *learning algorithm* does that job: it takes the training set, and gives back a hypothesis. This is the line that it finds.</source>
        <translation>刚才你凭眼睛选了参数。*学习算法*做的就是这件事：输入训练集，输出假设函数。图中就是它找到的直线。</translation>
    </message>
    <message>
        <source>You reached {cost}; the lowest possible is {lowest}. That took a picture, and with more than two parameters there is none to draw. We need a rule for going downhill that works on numbers alone.</source>
        <translation>你达到了 {cost}，而最小值是 {lowest}。这靠的是看图，可参数超过两个就画不出图了。我们需要一条只靠计算就能往低处走的规则。</translation>
    </message>
    <message>
        <source>You took the column first. The row comes first.</source>
        <translation>你先看了列。应该先看行。</translation>
    </message>
    <message>
        <source>Your J, the dots, lies on the true parabola.</source>
        <translation>你算出的 J（那些圆点）正好落在真正的抛物线上。</translation>
    </message>
    <message>
        <source>Your arrow lies on the true one, in direction and in length.</source>
        <translation>你的箭头与正确的箭头重合，方向和长度都一样。</translation>
    </message>
    <message>
        <source>Your line is too steep. Lower its right end, or raise its left.</source>
        <translation>你的直线太陡了。把右端压低，或把左端抬高。</translation>
    </message>
    <message>
        <source>`x` and `y` are NumPy *arrays*. Arithmetic on an array acts on every row at once: `2 * x - y` is a new array with one result for each house, and `y.mean()` adds up and divides by m.</source>
        <translation>`x` 和 `y` 是 NumPy *数组*。对数组做运算，会同时作用于每一行：`2 * x - y` 是一个新数组，每套房子各有一个结果；`y.mean()` 则是求和再除以 m。</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>d² is too tiny to count, so the square grows by 2e for each unit of d. That 2 cancels the ½ in J, and leaves the mean error:</source>
        <translation>d² 小到可以忽略，所以平方的增量是 d 的 2e 倍。这个 2 正好与 J 中的 ½ 抵消，剩下误差的平均值：</translation>
    </message>
    <message>
        <source>gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>h is a function of x, and J of the parameters. The aim is to minimise J.</source>
        <translation>h 是 x 的函数，J 是参数的函数。我们要让 J 最小。</translation>
    </message>
    <message>
        <source>h is a function of x. With θ₁ fixed, it turns an input into a prediction.</source>
        <translation>h 是 x 的函数：θ₁ 固定后，它把输入变成预测值。</translation>
    </message>
    <message>
        <source>h({size}) = {price} thousand dollars. The dotted guide reads it off the line.</source>
        <translation>h({size}) = {price} 千美元。沿着图中的点线，也能从直线上读出这个值。</translation>
    </message>
    <message>
        <source>repeat until convergence {{</source>
        <translation>重复直到收敛 {{</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>temp0 = {temp0} and temp1 = {temp1}. Only now do we set θ₀ := temp0 and θ₁ := temp1.</source>
        <translation>temp0 = {temp0}，temp1 = {temp1}。到这时才执行 θ₀ := temp0 和 θ₁ := temp1。</translation>
    </message>
    <message>
        <source>the normal equation</source>
        <translation>正规方程</translation>
    </message>
    <message>
        <source>x is not scaled yet. Choose “standardised”.</source>
        <translation>x 还没有缩放。请选择“标准化”。</translation>
    </message>
    <message>
        <source>{input} ft² went in, and {prediction} thousand dollars came out. The dotted guide reads the same off the line.</source>
        <translation>输入 {input} 平方英尺，输出 {prediction} 千美元。沿着图中的点线，也能从直线上读出这个值。</translation>
    </message>
    <message>
        <source>{predicted} − {last_y} = {residual}. A negative error means that the prediction is too low.</source>
        <translation>{predicted} − {last_y} = {residual}。误差为负，说明预测偏低。</translation>
    </message>
    <message>
        <source>{prediction} thousand dollars, as in the first lesson. This time the computer learnt the line by itself.</source>
        <translation>{prediction} 千美元，与第一课的结果一样。这一次，直线是计算机自己学出来的。</translation>
    </message>
    <message>
        <source>{reading} rows, and it still has some way to go. With a large m, batch steps are costly.</source>
        <translation>{reading} 行，而且它还没走到终点。m 很大时，批量梯度下降的每一步都很费时。</translation>
    </message>
    <message>
        <source>{slope0}. On average the line runs too high. J&apos;s slope is positive, so the update lowers θ₀.</source>
        <translation>{slope0}。平均来看直线偏高。J 的斜率为正，所以更新会使 θ₀ 减小。</translation>
    </message>
    <message>
        <source>{slope1}. This is a slope of J, and not the line&apos;s own slope, which is θ₁ = {theta1}. The larger house counts for more, because tilting the line moves its prediction more.</source>
        <translation>{slope1}。这是 J 对 θ₁ 的偏导数，不是直线本身的斜率 θ₁ = {theta1}。较大的房子分量更重，因为直线倾斜时，它的预测值变化更大。</translation>
    </message>
    <message>
        <source>{standard}. The sizes are now small numbers on both sides of zero, and the valley has become a round bowl.</source>
        <translation>{standard}。现在面积都成了分布在零两侧的小数字，山谷也变成了一只圆碗。</translation>
    </message>
    <message>
        <source>}} changing both at once</source>
        <translation>}} 两个参数同时更新</translation>
    </message>
    <message>
        <source>α (alpha) is the *learning rate*, a positive number that we choose.</source>
        <translation>α（读作“阿尔法”）是*学习率*，一个由我们选定的正数。</translation>
    </message>
    <message>
        <source>α = {alpha} does not suit the round bowl. Type {good}.</source>
        <translation>α = {alpha} 不适合这只圆碗。请输入 {good}。</translation>
    </message>
    <message>
        <source>α = {alpha} suits this problem much better. The first step has just moved θ₁ by {first}.</source>
        <translation>α = {alpha} 对这个问题合适得多。第一步刚刚使 θ₁ 移动了 {first}。</translation>
    </message>
    <message>
        <source>α = {alpha} will do it. Press “Step” until you have seen three steps.</source>
        <translation>α = {alpha} 可以。单击“单步”，看满三步。</translation>
    </message>
    <message>
        <source>α is the same, but is the slope? Compare the tilt here with the tilt at the start.</source>
        <translation>α 没变，可斜率呢？比较一下这里和起点处的倾斜程度。</translation>
    </message>
    <message>
        <source>α stays fixed for the whole run, and each step subtracts α × slope from θ₁.</source>
        <translation>整个运行过程中 α 保持不变，每一步都从 θ₁ 中减去 α × 斜率。</translation>
    </message>
    <message>
        <source>α × slope is negative here. What does subtracting a negative number do?</source>
        <translation>这里 α × 斜率是负数。减去一个负数，结果会怎样？</translation>
    </message>
    <message>
        <source>θ is now ({new0}, {new1}), and J has fallen from {cost} to {new_cost}. A program does just this, over and over.</source>
        <translation>θ 变成了 ({new0}, {new1})，J 从 {cost} 降到了 {new_cost}。程序做的就是这件事，只是不断重复。</translation>
    </message>
    <message>
        <source>θ₀ = {reached}. The line looks fair and J has stopped falling visibly, yet it has not converged: that takes {end} steps.</source>
        <translation>θ₀ = {reached}。直线看上去还行，J 也看不出在下降，但它并没有收敛：那需要 {end} 步。</translation>
    </message>
    <message>
        <source>θ₀ and θ₁ (theta) are its *parameters*: the height at x = 0, and the rise for each extra square foot. We write h(x) for short.</source>
        <translation>θ₀ 和 θ₁（θ 读作“西塔”）是它的*参数*：前者是 x = 0 处的高度，后者是面积每增加一平方英尺时升高多少。以下简写为 h(x)。</translation>
    </message>
    <message>
        <source>θ₀ is set. Now type {tilt} for θ₁, and press Enter.</source>
        <translation>θ₀ 设好了。现在给 θ₁ 输入 {tilt}，再按回车键。</translation>
    </message>
    <message>
        <source>θ₀ is {theta0} now. Type {height} in the first field, and press Enter.</source>
        <translation>θ₀ 现在是 {theta0}。请在第一个输入框中输入 {height}，再按回车键。</translation>
    </message>
    <message>
        <source>θ₀ starts at {theta0}, and its best value is {best0}. Where is it after {many} steps?</source>
        <translation>θ₀ 从 {theta0} 出发，最优值是 {best0}。走了 {many} 步之后，它在哪里？</translation>
    </message>
    <message>
        <source>θ₀ × 1 = θ₀, so one rule serves all {parameters} parameters. X has {m} rows and {parameters} columns.</source>
        <translation>θ₀ × 1 = θ₀，于是同一条规则适用于全部 {parameters} 个参数。X 有 {m} 行、{parameters} 列。</translation>
    </message>
    <message>
        <source>θ₁ := {new}. A positive slope moved θ₁ left, and J fell from {cost} to {new_cost}.</source>
        <translation>θ₁ := {new}。正的斜率使 θ₁ 向左移动，J 从 {cost} 降到了 {new_cost}。</translation>
    </message>
    <message>
        <source>θ₁ := {new}. The line has moved towards that one point, without a look at the others.</source>
        <translation>θ₁ := {new}。直线朝这一个点靠了过去，完全没看其他的点。</translation>
    </message>
    <message>
        <source>θ₁ = {one} has no pin yet. Type it exactly, and pin it.</source>
        <translation>θ₁ = {one} 还没有标记。请准确输入这个值，再做标记。</translation>
    </message>
    <message>
        <source>θ₁ = {theta1} and α = {alpha}. The first row has x = {x} and the error {error}. What is the new θ₁?</source>
        <translation>θ₁ = {theta1}，α = {alpha}。第一行的 x = {x}，误差是 {error}。新的 θ₁ 是多少？</translation>
    </message>
    <message>
        <source>θ₁ = {theta1}, α = {alpha} and J&apos;s slope is {slope1}. What is the new θ₁, to two decimals?</source>
        <translation>θ₁ = {theta1}，α = {alpha}，J 的斜率是 {slope1}。新的 θ₁ 是多少？保留两位小数。</translation>
    </message>
    <message>
        <source>θ₁ moves fast, but the first step of θ₀ is only {change0}.</source>
        <translation>θ₁ 走得很快，但 θ₀ 的第一步只有 {change0}。</translation>
    </message>
    <message>
        <source>θ₁ zigzags, but each jump lands nearer. Larger is not always faster: here α = {exact} is fastest, and beyond it the run slows down again.</source>
        <translation>θ₁ 来回振荡，但每一跳都落得更近。α 并非越大越快：这里 α = {exact} 最快，再大反而会变慢。</translation>
    </message>
    <message>
        <source>θ₂ = {theta2}: negative! Each parameter is the change in h per unit of its feature, with the others held fixed. At the same size, one more bedroom lowers the predicted price a little.</source>
        <translation>θ₂ = {theta2}，是负的！每个参数表示：其他特征不变时，它的特征每增加一个单位，h 变化多少。面积相同时，多一间卧室，预测的价格反而略低。</translation>
    </message>
    <message>
        <source>μ (mu) is the mean size, {mean}. σ (sigma) is the *standard deviation*, a typical distance from the mean: {sigma}. The plots show both bowls in their true proportions. The *condition number* above each says how many times more sharply it bends one way than another.</source>
        <translation>μ（读作“缪”）是面积的平均值，为 {mean}。σ（读作“西格玛”）是*标准差*，即偏离平均值的典型距离，为 {sigma}。两幅图按真实比例画出了缩放前后的碗。图上方的*条件数*表示碗在一个方向上的弯曲程度是另一个方向的多少倍。</translation>
    </message>
    <message>
        <source>σ is a typical distance from the mean μ: the root of the mean squared distance.</source>
        <translation>σ 是偏离平均值 μ 的典型距离：距离平方的平均值再开方。</translation>
    </message>
    <message>
        <source>“Repeat until convergence”: but a program has no star to look at, and does not know the lowest J. What it can see is whether J is still changing. So it stops once a step changes J by less than some small *tolerance*.</source>
        <translation>“重复直到收敛”：可是程序看不到星号，也不知道 J 最低是多少。它能看到的，是 J 是否还在变化。所以，当一步使 J 的变化小于某个很小的*容差*时，就停下。</translation>
    </message>
    <message>
        <source>∂J/∂θ₀ is the mean error, and ∂J/∂θ₁ the mean of error × x.</source>
        <translation>∂J/∂θ₀ 是误差的平均值，∂J/∂θ₁ 是误差 × x 的平均值。</translation>
    </message>
    <message>
        <source>∂J/∂θ₁ lacked its factor x, so both parameters moved alike, along one straight line.</source>
        <translation>∂J/∂θ₁ 漏了因子 x，所以两个参数同步移动，走成了一条直线。</translation>
    </message>
</context>
</TS>
