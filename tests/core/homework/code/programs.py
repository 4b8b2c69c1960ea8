"""Homework in each shape that courses use. All of it is right, until a test plants a bug."""

VECTORS = """import numpy as np

def compute_cost(X, y, theta):
    m = len(y)
    return np.sum((X @ theta - y) ** 2) / (2 * m)

def compute_gradient(X, y, theta):
    m = len(y)
    return X.T @ (X @ theta - y) / m

def gradient_descent(X, y, theta, alpha, num_iters):
    history = []
    for i in range(num_iters):
        theta = theta - alpha * compute_gradient(X, y, theta)
        history.append(compute_cost(X, y, theta))
    return theta, history
"""

W_AND_B = """import copy, math
import numpy as np
import matplotlib.pyplot as plt
from lab_helpers import *

x_train, y_train = load_data()

def compute_cost(x, y, w, b):
    m = x.shape[0]
    total = 0
    for i in range(m):
        total = total + (w * x[i] + b - y[i]) ** 2
    return 1 / (2 * m) * total

def compute_gradient(x, y, w, b):
    m = x.shape[0]
    dj_dw = 0
    dj_db = 0
    for i in range(0, m):
        error = w * x[i] + b - y[i]
        dj_dw += error * x[i]
        dj_db += error
    return dj_dw / m, dj_db / m

def gradient_descent(x, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    J_history, p_history = [], []
    w, b = copy.deepcopy(w_in), b_in
    for i in range(num_iters):
        dj_dw, dj_db = gradient_function(x, y, w, b)
        b = b - alpha * dj_db
        w = w - alpha * dj_dw
        J_history.append(cost_function(x, y, w, b))
        p_history.append([w, b])
        if i % math.ceil(num_iters / 10) == 0:
            print(f"Iteration {i:4}: Cost {J_history[-1]:0.2e}")
    return w, b, J_history, p_history

w, b, J, p = gradient_descent(x_train, y_train, 0, 0, 0.01, 1500, compute_cost, compute_gradient)
plt.plot(J)
"""

MANY_W = """import numpy as np

def compute_gradient(X, y, w, b):
    m, n = X.shape
    dj_dw = np.zeros((n,))
    dj_db = 0.0
    for i in range(m):
        err = np.dot(X[i], w) + b - y[i]
        for j in range(n):
            dj_dw[j] = dj_dw[j] + err * X[i, j]
        dj_db = dj_db + err
    return dj_db / m, dj_dw / m

def gradient_descent(X, y, w_init, b_init, learning_rate, iterations):
    w, b = w_init.copy(), b_init
    for _ in range(iterations):
        dj_db, dj_dw = compute_gradient(X, y, w, b)
        w -= learning_rate * dj_dw
        b -= learning_rate * dj_db
    return b, w
"""

COLUMNS = """import numpy as np

def computeCost(X, y, theta):
    errors = X.dot(theta) - y
    return float(errors.T.dot(errors) / (2 * m))

def gradientDescent(X, y, theta, alpha, iterations):
    J_history = np.zeros(iterations)
    for it in range(iterations):
        J_history[it] = computeCost(X, y, theta)
        errors = X.dot(theta) - y
        first = np.sum(errors * X[:, 0:1]) / m
        second = np.sum(errors * X[:, 1:2]) / m
        theta = theta - alpha * np.array([[first], [second]])
    return J_history, theta

data = np.genfromtxt("homework.csv", delimiter=",")
m = len(data)
"""

MATRIX = """import numpy as np
import pandas as pd

def computeCost(X, y, theta):
    inner = np.power(X * theta.T - y, 2)
    return np.sum(inner) / (2 * len(X))

def gradientDescent(X, y, theta, alpha, iters):
    temp = np.mat(np.zeros(theta.shape))
    cost = np.zeros(iters)
    for i in range(iters):
        error = X * theta.T - y
        for j in range(theta.shape[1]):
            term = np.multiply(error, X[:, j])
            temp[0, j] = theta[0, j] - alpha / len(X) * np.sum(term)
        theta = temp
        cost[i] = computeCost(X, y, theta)
    return theta, cost
"""

TWO_THETAS = """def h(x, theta0, theta1):
    return theta0 + theta1 * x

def descend(xs, ys, theta0, theta1, lr, epochs):
    n = len(xs)
    k = 0
    while k < epochs:
        sum0 = sum1 = 0
        for x, y in zip(xs, ys):
            sum0 += h(x, theta0, theta1) - y
            sum1 += (h(x, theta0, theta1) - y) * x
        temp0 = theta0 - lr * sum0 / n
        temp1 = theta1 - lr * sum1 / n
        theta0, theta1 = temp0, temp1
        k += 1
    return theta0, theta1
"""

POINTS = """def mean_squared_error(b, m, points):
    return sum((y - (m * x + b)) ** 2 for x, y in points) / len(points)

def step_gradient(b_current, m_current, points, learningRate):
    N = len(points)
    b_gradient = sum(-2 / N * (y - (m_current * x + b_current)) for x, y in points)
    m_gradient = sum(-2 / N * x * (y - (m_current * x + b_current)) for x, y in points)
    return [b_current - learningRate * b_gradient, m_current - learningRate * m_gradient]

def run(points, starting_b, starting_m, learning_rate, num_iterations):
    b, m = starting_b, starting_m
    for i in range(num_iterations):
        b, m = step_gradient(b, m, points, learning_rate)
    return [b, m]
"""

OWN_START = """import numpy as np

def fit(X, y, lr=0.01, n_iters=1000):
    m = len(y)
    X = np.c_[np.ones(m), X]
    theta = np.zeros(X.shape[1])
    for _ in range(n_iters):
        theta[:] = theta - lr * (X @ theta - y) @ X / m
    return theta
"""

GLOBALS = """import numpy as np

X, y = np.load("X.npy"), np.load("y.npy")
m = len(y)
alpha = 0.5
iterations = 400

def J(theta):
    return ((X @ theta - y) ** 2).sum() / 2 / m

def batch_gradient_descent(theta):
    for _ in range(iterations):
        theta = theta - alpha * X.T @ (X @ theta - y) / m
    return theta
"""

ONE_UPDATE = """def update(x, y, w, b, alpha):
    errors = w * x + b - y
    return w - alpha * (errors * x).mean(), b - alpha * errors.mean()
"""

IN_A_DICT = """def train(x, y, w, b, alpha, steps):
    model = {"w": w, "b": b}
    for step in range(steps):
        errors = model["w"] * x + model["b"] - y
        model = {"w": model["w"] - alpha * (errors * x).mean(), "b": model["b"] - alpha * errors.mean()}
    return model
"""


def planted(program, *pairs):
    for right, wrong in zip(pairs[::2], pairs[1::2], strict=True):
        assert program.count(right) == 1, right
        program = program.replace(right, wrong)
    return program
